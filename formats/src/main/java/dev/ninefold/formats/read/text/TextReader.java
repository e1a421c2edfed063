package dev.ninefold.formats.read.text;

import dev.ninefold.formats.internal.cells.Cells;
import dev.ninefold.formats.read.decode.EntrySink;
import dev.ninefold.formats.read.decode.FieldNames;
import dev.ninefold.formats.read.decode.GridDecoder;
import dev.ninefold.formats.read.decode.RawGrid;
import dev.ninefold.formats.read.decode.ShapeHints;
import dev.ninefold.formats.read.input.Lines;
import dev.ninefold.formats.read.input.RefusedInputException;
import dev.ninefold.formats.read.line.LabelledGrid;
import dev.ninefold.formats.read.table.TableHeader;
import dev.ninefold.formats.read.table.TableReader;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.grid.Grid;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads a text in three steps: {@link LineClassifier} says what each line is, a {@link GridForm} groups lines into a
 * grid, and {@link GridJoiner} has each grid decoded. A table or a document is handed to its own reader.
 */
public final class TextReader {
    private final EntrySink sink;
    private final GridDecoder decoder = new GridDecoder();
    private final GridJoiner joiner;
    private final SettingScope scope;

    private Heading heading = Heading.NONE;

    /** The ways to group the lines of the current text. Made on first use, since a list of plain lines needs none. */
    private List<GridForm> forms = List.of();

    /** Whether the file gives its puzzles titles. In one that does not, words under a line stand where a puzzle should. */
    private boolean titled;

    private @Nullable String firstWords;

    public TextReader(EntrySink sink, ShapeHints settings) {
        this.sink = sink;
        joiner = new GridJoiner(sink, decoder);
        scope = new SettingScope(settings, joiner);
    }

    /** Reads a text to its end. The sheets of a workbook are read one after another. */
    public void read(Reader text) throws IOException {
        Lines source = new Lines(text);
        ClassifiedLines lines = new ClassifiedLines(source);
        forms = List.of();
        boolean underLine = false;
        while (true) {
            underLine |= heading.equals(Heading.NONE) && !scope.hasPending() && readPlainLines(source, underLine);
            if (!source.hasArrived(0) && !scope.hasPending()) {
                joiner.pause();
            }
            lines.expect(scope.hints(heading), joiner.lastWasLine());
            if ((mayOpenDocument() && Documents.read(source, sink, decoder, lines.hints())) || lines.peek(0) == null) {
                break;
            }
            underLine = readNext(lines, underLine);
        }
        scope.end();
        gap();
    }

    /** Reports the last puzzle, or refuses a file that had none. */
    public void finish() throws RefusedInputException {
        joiner.finish();
        if (sink.isEmpty()) {
            throw new RefusedInputException("no puzzle found: "
                    + (firstWords == null
                            ? "the input is empty, or has only comments"
                            : "the input has only text, which starts " + Cells.quote(firstWords)));
        }
    }

    private boolean mayOpenDocument() {
        return sink.isEmpty() && joiner.isEmpty() && !heading.inSource();
    }

    /** A gap shows words straight under a grid to be a remark on it, and no title of the next. */
    private void gap() {
        if (heading.section() == Heading.Section.NOTES) {
            heading = Heading.NONE;
        } else if (scope.isUnderPuzzle() && !joiner.lastWasLine()) {
            heading = heading.withLabel(null);
        }
        scope.gap();
    }

    /** Takes a line or a group of them. Returns whether the next line stands in a list of puzzles on lines. */
    private boolean readNext(ClassifiedLines lines, boolean underLine) throws IOException {
        Line line = Objects.requireNonNull(lines.peek(0));
        String text = lines.text(0);
        boolean notes = heading.section() == Heading.Section.NOTES;
        if (notes && !text.isBlank() && !text.startsWith("[") && !(line instanceof Line.Puzzle)) {
            lines.skip(1);
            return false;
        } else if (mayHeadTable(line, text) && readTable(lines)) {
            return false;
        }
        for (GridForm form : text.isEmpty() || line instanceof Line.Setting ? List.<GridForm>of() : forms()) {
            GridForm.Group group = form.read(lines);
            if (group != null) {
                add(lines, group);
                return group.oneLine();
            }
        }
        switch (line) {
            case Line.Blank _ -> gap();
            case Line.Setting setting -> scope.setting(text, setting);
            case Line.Move move -> joiner.amend(grid -> grid.after(move.candidate(), move.places()), text);
            case Line.Caption caption -> {
                return words(lines, caption, underLine);
            }
            case Line.Row row
            when row.filler() == 0 && !row.isLegend() -> {
                return words(lines, Line.Caption.of(text), underLine);
            }
            default -> {}
        }
        lines.skip(1);
        return false;
    }

    private List<GridForm> forms() {
        forms = forms.isEmpty() ? GridForm.all() : forms;
        return forms;
    }

    /** Besides words, pandas heads a table with the numbers of its columns. */
    private static boolean mayHeadTable(Line line, String text) {
        return switch (line) {
            case Line.Caption caption -> !caption.comment() || text.matches("#[,;\t|].*");
            case Line.Row row -> row.doubtful();
            case Line.Puzzle _ -> text.contains(",79,80") || text.contains(";79;80") || text.contains("\t79\t80");
            default -> false;
        };
    }

    private boolean readTable(ClassifiedLines lines) throws IOException {
        TableHeader header = TableHeader.at(lines.source());
        if (header != null) {
            joiner.finish();
            ShapeHints hints = scope.hints(heading);
            scope.puzzle(heading, false);
            heading = Heading.NONE;
            lines.skip(header.lines());
            lines.forget();
            new TableReader(header, sink, decoder, hints).read(lines.source());
        }
        return header != null;
    }

    private boolean words(ClassifiedLines lines, Line.Caption caption, boolean underLine) throws IOException {
        firstWords = firstWords == null && !caption.comment() ? lines.text(0).strip() : firstWords;
        scope.words(lines.text(0));
        heading = heading.with(lines.text(0), caption);
        boolean title = caption.isProse() && heading.label() != null && !heading.announcesSolution();
        if (title && underLine && !titled && !(lines.hasArrived(1) && opensGrid(lines.peek(1)))) {
            String cause = "no puzzle in " + Cells.quote(caption.text()) + "; a comment starts with #";
            add(lines, GridForm.Group.line(new LabelledGrid(RawGrid.damaged(caption.text(), cause))));
            return true;
        }
        titled |= !caption.comment() && !underLine && !FieldNames.isPuzzle(caption.text());
        lines.skip(1);
        return false;
    }

    private static boolean opensGrid(@Nullable Line line) {
        return line instanceof Line.Row || line instanceof Line.Ruling;
    }

    private void add(ClassifiedLines lines, GridForm.Group group) throws IOException {
        for (GridForm.Placed placed : group.grids()) {
            Heading own =
                    heading.over(lines.text(placed.offset()), placed.grid().label(), group.oneLine());
            scope.puzzle(own, group.oneLine());
            heading = Heading.NONE;
            long line = lines.source().number() + placed.offset();
            joiner.add(new GridJoiner.Found(
                    line, own, placed.grid().grid(), placed.grid().carried(), group.oneLine()));
        }
        lines.skip(group.lines());
    }

    /**
     * The fast path, for as long as each line is 81 digits and blanks. The joiner sees the first lines, which show whether
     * solutions follow, and the last, since more of it may follow. Returns whether there was any.
     */
    private boolean readPlainLines(Lines source, boolean underLine) throws IOException {
        ShapeHints hints = scope.hints(heading);
        // Where no list has begun, a line of dashes may be a ruling.
        Grid grid = hints.allowsClassic()
                ? source.take(
                        Cells.CLASSIC,
                        (text, start) -> underLine || text[start] != '-' ? decoder.classic(text, start) : null)
                : null;
        if (grid == null) {
            return false;
        }
        Lines.InPlace<Grid> classic = decoder::classic;
        for (boolean bypass = false; grid != null; ) {
            long line = source.number() - 1;
            Grid next = source.take(Cells.CLASSIC, classic);
            bypass = next != null && (bypass || joiner.stepAside());
            if (bypass) {
                sink.add(line, grid);
            } else {
                scope.puzzle(heading, true);
                joiner.add(new GridJoiner.Found(
                        line, heading, new RawGrid(new Cells.Characters(grid.toString()), hints), Fields.NONE, true));
            }
            grid = next;
        }
        return true;
    }
}
