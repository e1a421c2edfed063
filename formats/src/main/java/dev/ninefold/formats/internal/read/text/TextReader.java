package dev.ninefold.formats.internal.read.text;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.internal.read.decode.EntrySink;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.input.LineSource;
import dev.ninefold.formats.internal.read.input.RefusedInputException;
import dev.ninefold.formats.internal.read.line.LabelledGrid;
import dev.ninefold.formats.internal.read.table.TableHeader;
import dev.ninefold.formats.internal.read.table.TableReader;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLine;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLines;
import dev.ninefold.formats.internal.read.text.classify.LineClassifier;
import dev.ninefold.formats.internal.read.text.form.GridForm;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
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

    private GridHeading heading = GridHeading.NONE;

    /** The ways to group the lines of the current text. Made on first use, since a list of plain lines needs none. */
    private List<GridForm> forms = List.of();

    /**
     * Whether the file gives its puzzles titles. If it does not, words within a list of one-line puzzles are a damaged
     * puzzle.
     */
    private boolean titled;

    private @Nullable String firstWords;
    private int ruleLines;

    public TextReader(EntrySink sink, ShapeHints settings) {
        this.sink = sink;
        joiner = new GridJoiner(sink, decoder);
        scope = new SettingScope(settings, joiner);
    }

    /** Reads a text to its end. The sheets of a workbook are read one after another. */
    public void read(Reader text) throws IOException {
        LineSource source = new LineSource(text);
        ClassifiedLines lines = new ClassifiedLines(source);
        PlainLines plain = new PlainLines(source, decoder);
        forms = List.of();
        boolean inLineList = false;
        while (true) {
            // Objects.equals tries identity first, which spares a short run the linking of a record's own.
            inLineList |= Objects.equals(heading, GridHeading.NONE)
                    && !scope.hasPending()
                    && readPlainLines(plain, inLineList);
            if (!source.hasArrived(0) && !scope.hasPending()) {
                joiner.pause();
            }
            lines.expect(scope.hints(heading), joiner.lastWasLine());
            if ((mayOpenDocument() && DocumentDetector.read(source, sink, decoder, lines.hints()))
                    || lines.peek(0) == null) {
                break;
            }
            inLineList = readNext(lines, inLineList);
        }
        if (sink.isEmpty() && joiner.isEmpty() && ruleLines > 0) {
            addWithoutGivens(source.number() - 1);
        }
        scope.applyPendingToLast();
        onGap();
    }

    /** A text with only rules is an empty grid. Several lines of them could as well be several puzzles. */
    private void addWithoutGivens(long line) throws RefusedInputException {
        ShapeHints hints = scope.hints(heading);
        if (ruleLines > 1 || (hints.rules().isEmpty() && hints.fault() == null)) {
            throw new RefusedInputException(
                    "no puzzle found: the input has rules but no cells; give each puzzle its blanks");
        }
        sink.add(line, decoder.decode(RawGrid.empty(hints.sizeWithoutCells(), hints)), heading.label(), Fields.NONE);
    }

    /** Reports the last puzzle, or refuses a file that had none. */
    public void finish() throws RefusedInputException {
        joiner.finish();
        if (sink.isEmpty()) {
            throw new RefusedInputException("no puzzle found: "
                    + (firstWords == null
                            ? "the input is empty, or has only comments"
                            : "the input has only text, which starts " + CellText.quote(firstWords)));
        }
    }

    private boolean mayOpenDocument() {
        return sink.isEmpty() && joiner.isEmpty() && !heading.inSource();
    }

    /**
     * Called for a blank line. It shows that words straight under a grid were a remark on it, and no title of the next.
     */
    private void onGap() {
        if (heading.section() == GridHeading.Section.NOTES) {
            heading = GridHeading.NONE;
        } else if (scope.isUnderPuzzle() && !joiner.lastWasLine()) {
            heading = heading.withLabel(null);
        }
        scope.onGap();
    }

    /** Takes a line or a group of them. Returns whether the next line stands in a list of puzzles on lines. */
    private boolean readNext(ClassifiedLines lines, boolean inLineList) throws IOException {
        ClassifiedLine line = Objects.requireNonNull(lines.peek(0));
        String text = lines.text(0);
        boolean notes = heading.section() == GridHeading.Section.NOTES;
        if (notes && !text.isBlank() && !text.startsWith("[") && !(line instanceof ClassifiedLine.Puzzle)) {
            lines.skip(1);
            return false;
        } else if (mayHeadTable(line, text) && readTable(lines)) {
            return false;
        }
        for (GridForm form : text.isEmpty() || line instanceof ClassifiedLine.Setting ? List.<GridForm>of() : forms()) {
            GridForm.Group group = form.read(lines);
            if (group != null) {
                add(lines, group);
                return group.oneLine();
            }
        }
        switch (line) {
            case ClassifiedLine.Blank _ -> onGap();
            case ClassifiedLine.Setting setting -> {
                ruleLines += text.contains(RuleValues.FIELD + "=") && !setting.comment() ? 1 : 0;
                scope.onSetting(text, setting);
            }
            case ClassifiedLine.Move move -> joiner.amend(grid -> grid.after(move.candidate(), move.places()), text);
            case ClassifiedLine.Caption caption -> {
                return readWords(lines, caption, inLineList);
            }
            case ClassifiedLine.Row row
            when row.filler() == 0 && !row.isLegend() -> {
                return readWords(lines, ClassifiedLine.Caption.of(text), inLineList);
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

    /** Whether a line could be a table's header: words, or the column numbers that pandas writes. */
    private static boolean mayHeadTable(ClassifiedLine line, String text) {
        return switch (line) {
            case ClassifiedLine.Caption caption -> !caption.comment() || text.matches("#[,;\t|].*");
            case ClassifiedLine.Row row -> row.doubtful();
            case ClassifiedLine.Puzzle _ ->
                text.contains(",79,80") || text.contains(";79;80") || text.contains("\t79\t80");
            default -> false;
        };
    }

    private boolean readTable(ClassifiedLines lines) throws IOException {
        TableHeader header = TableHeader.at(lines.source());
        if (header != null) {
            joiner.finish();
            ShapeHints hints = scope.hints(heading);
            scope.onPuzzle(heading, false);
            heading = GridHeading.NONE;
            lines.skip(header.lines());
            lines.forget();
            new TableReader(header, sink, decoder, hints).read(lines.source());
        }
        return header != null;
    }

    private boolean readWords(ClassifiedLines lines, ClassifiedLine.Caption caption, boolean inLineList)
            throws IOException {
        firstWords = firstWords == null && !caption.comment() ? lines.text(0).strip() : firstWords;
        scope.onWords(lines.text(0));
        heading = heading.with(lines.text(0), caption);
        boolean title = caption.isProse() && heading.label() != null && !heading.announcesSolution();
        if (title && inLineList && !titled && !(lines.hasArrived(1) && opensGrid(lines.peek(1)))) {
            String cause = "no puzzle in " + CellText.quote(caption.text()) + "; a comment starts with #";
            add(lines, GridForm.Group.line(new LabelledGrid(RawGrid.damaged(caption.text(), cause))));
            return true;
        }
        titled |= !caption.comment() && !inLineList && !FieldNames.isPuzzle(caption.text());
        lines.skip(1);
        return false;
    }

    private static boolean opensGrid(@Nullable ClassifiedLine line) {
        return line instanceof ClassifiedLine.Row || line instanceof ClassifiedLine.Ruling;
    }

    private void add(ClassifiedLines lines, GridForm.Group group) throws IOException {
        for (GridForm.Placed placed : group.grids()) {
            GridHeading own =
                    heading.over(lines.text(placed.offset()), placed.grid().label(), group.oneLine());
            scope.onPuzzle(own, group.oneLine());
            heading = GridHeading.NONE;
            long line = lines.source().number() + placed.offset();
            joiner.add(new GridJoiner.FoundGrid(
                    line, own, placed.grid().grid(), placed.grid().carried(), group.oneLine()));
        }
        lines.skip(group.lines());
    }

    /**
     * The fast path, for as long as each line is 81 digits and blanks. The joiner sees the first lines, which show
     * whether solutions follow, and the last, since more of it may follow. Returns whether there was any.
     */
    private boolean readPlainLines(PlainLines plain, boolean inLineList) throws IOException {
        ShapeHints hints = scope.hints(heading);
        // Where no list has begun, a line of dashes may be a ruling.
        if (!hints.allowsClassic() || !plain.take(inLineList)) {
            return false;
        }
        for (boolean bypass = false; plain.count() > 0; ) {
            long line = plain.firstLine();
            bypass = plain.take(true) && (bypass || joiner.allowBypass());
            if (bypass) {
                plain.takeThoseAtHand();
                sink.addPlain(line, plain.remove(plain.count() - 1));
            } else {
                List<String> cells = new CellText.Characters(
                        Grid.of(Layout.classic(), plain.remove(1)).toString());
                scope.onPuzzle(heading, true);
                joiner.add(new GridJoiner.FoundGrid(line, heading, new RawGrid(cells, hints), Fields.NONE, true));
            }
        }
        return true;
    }
}
