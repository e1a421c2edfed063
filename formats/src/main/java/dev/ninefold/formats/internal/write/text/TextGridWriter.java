package dev.ninefold.formats.internal.write.text;

import dev.ninefold.formats.internal.cells.LabelComments;
import dev.ninefold.formats.internal.cells.PencilMarks;
import dev.ninefold.formats.internal.write.DisplayedGrid;
import dev.ninefold.formats.internal.write.FormatWriter;
import dev.ninefold.formats.internal.write.ReportTraits;
import dev.ninefold.formats.internal.write.SafeText;
import dev.ninefold.formats.internal.write.WriterSettings;
import dev.ninefold.formats.internal.write.record.RecordFields;
import dev.ninefold.formats.internal.write.steps.StepBoard;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Symbols;
import dev.ninefold.solve.Status;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The formats {@code grid}, {@code simple}, {@code pretty} and {@code candidates}: rows of text, and comments. */
public final class TextGridWriter implements FormatWriter {
    private final Report report;
    private final WriterSettings settings;
    private final TextFrame.Walls walls;
    private final boolean candidates;
    private final TextBuffer out;
    private final LineWriter lines;
    private boolean started;
    private @Nullable Layout framed;
    private List<TextFrame> frames = List.of();

    public TextGridWriter(
            Report report, WriterSettings settings, TextFrame.Walls walls, boolean candidates, TextBuffer out) {
        this.report = report;
        this.settings = settings;
        this.walls = walls;
        this.candidates = candidates;
        this.out = out;
        lines = new LineWriter(report, false, false, out);
    }

    @Override
    public void write(Result result) throws IOException {
        if (started) {
            out.endLine();
        }
        started = true;
        String label = result.entry().notes().label();
        if (label != null) {
            comment(LabelComments.needsName(label) ? LabelComments.NAME + label : label);
        }
        Optional<DisplayedGrid> displayed = DisplayedGrid.of(report, result);
        if (displayed.isEmpty() || ReportTraits.of(report).gridRole() == ReportTraits.GridRole.WORDS) {
            lines.write(result);
            return;
        }
        Symbols symbols = result.entry().notes().symbols();
        draw(
                report == Report.GAME && result.entry().content() instanceof Content.Puzzle game
                        ? StepBoard.asPlayed(game)
                        : displayed.get(),
                symbols);
        remark(result);
        caveat(result);
        if (settings.solutions() && displayed.get().solution() == null) {
            Optional<Grid> solution = DisplayedGrid.knownSolution(report, result);
            if (solution.isPresent()) {
                out.endLine();
                comment(label == null ? "solution" : "solution of " + label);
                draw(new DisplayedGrid(displayed.get().givens(), solution.get()), symbols);
            }
        }
    }

    private void remark(Result result) throws IOException {
        boolean rated = result.fields().get("rating").isPresent();
        Status status = result.status();
        if (report == Report.GRADE || (rated && settings.showsGrade())) {
            comment(ResultWording.grade(result));
        } else if (status == Status.MULTIPLE && ReportTraits.of(report).gridRole() == ReportTraits.GridRole.SOLVED) {
            if (result.fields().get("ordinal").isEmpty()) {
                comment("multiple: this is one of several solutions");
            }
        } else if (status != null && status != Status.UNIQUE) {
            comment(status.toString());
        }
    }

    void caveat(Result result) throws IOException {
        String caveat = ResultWording.caveat(result);
        if (caveat != null) {
            comment(caveat);
        }
    }

    void draw(DisplayedGrid displayed, Symbols symbols) throws IOException {
        Layout layout = displayed.givens().layout();
        Box block = candidates ? Box.ofSize(layout.size()) : null;
        if (!layout.equals(framed)) {
            framed = layout;
            int height = block == null ? 1 : block.rows();
            int width = block == null ? 1 : block.columns();
            frames = IntStream.range(0, layout.layers())
                    .mapToObj(layer -> new TextFrame(layout, layer, walls, height, width, settings.legend()))
                    .toList();
        }
        // The grids among steps are pictures, which nothing reads back.
        String marks = candidates || report.hasSteps() ? "" : RecordFields.marksWord(displayed.digits(), symbols);
        String shape = RecordFields.shapeWords(
                        displayed.digits(),
                        symbols,
                        (!candidates && marks.isEmpty()) || symbols.equals(Symbols.STANDARD),
                        hidesItsSize(displayed.digits()))
                + marks;
        if (!shape.isEmpty()) {
            comment(shape.strip());
        }
        TextFrame.CellContent cells =
                block == null ? (cell, _) -> symbol(displayed, cell, symbols) : blocks(displayed, block, symbols);
        for (int layer = 0; layer < frames.size(); layer++) {
            if (frames.size() > 1) {
                comment("layer " + (layer + 1));
            }
            out.text(frames.get(layer).fill(cells));
        }
    }

    /**
     * Whether a reader could mistake the grid's size. A row of five or seven digits could be a count of puzzles, and a
     * nearly empty long row could be a smaller puzzle.
     */
    private static boolean hidesItsSize(Grid grid) {
        int size = grid.layout().size();
        return size == 5 || size == 7 || ((size == 16 || size == 25) && grid.clues() < 2 * size);
    }

    /**
     * A filled cell is its digit amid spaces, after a plus sign if it is an entry of a game. A blank one has each
     * candidate in its place, and dots for the rest.
     */
    private TextFrame.CellContent blocks(DisplayedGrid displayed, Box block, Symbols symbols) {
        Grid grid = displayed.digits();
        int[] masks = IntStream.range(0, grid.layout().cellCount())
                .map(cell -> candidates(grid, cell))
                .toArray();
        return (cell, line) -> {
            if (grid.digit(cell) != 0) {
                boolean middle = line == block.rows() / 2;
                String text = TextFrame.centred(middle ? symbol(displayed, cell, symbols) : " ", block.columns());
                boolean entry = report == Report.GAME && displayed.givens().digit(cell) == 0;
                return middle && entry ? text.replaceFirst(" (?=\\S)", "+") : text;
            }
            char[] text = new char[block.columns()];
            for (int i = 0; i < text.length; i++) {
                int bit = line * text.length + i;
                text[i] = symbols.symbol((masks[cell] >> bit & 1) == 0 ? 0 : bit + 1);
            }
            return new String(text);
        };
    }

    /** The grid's own marks, which must read back as they are, or else what its digits leave possible. */
    private static int candidates(Grid grid, int cell) {
        return grid.hasMarks() ? grid.allowed(cell) : grid.allowed(cell) & PencilMarks.possible(grid, cell);
    }

    private String symbol(DisplayedGrid displayed, int cell, Symbols symbols) {
        String symbol = String.valueOf(symbols.symbol(displayed.digits().digit(cell)));
        boolean bold = settings.bold()
                && walls == TextFrame.Walls.BOXES
                && displayed.givens().digit(cell) != 0;
        return bold ? "\033[1m" + symbol + "\033[0m" : symbol;
    }

    void comment(String text) throws IOException {
        out.text("# " + SafeText.of(text) + "\n");
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
