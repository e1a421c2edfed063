package dev.ninefold.formats.internal.read.text.form;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.line.LabelledGrid;
import dev.ninefold.formats.internal.read.line.PuzzleLineParser;
import dev.ninefold.formats.internal.read.table.CsvRecords;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLine;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLines;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A puzzle on a line, or in a record of a CSV file that has no header, where a quoted field may break the line. */
final class OneLinePuzzle implements GridForm {
    private static final Pattern STRING = Pattern.compile("[\"']([\\d.]{60,100}+)[\"']");

    @Override
    public @Nullable Group read(ClassifiedLines lines) throws IOException {
        String text = lines.text(0);
        int span = text.indexOf('"') < 0 || text.contains("\"\"\"") ? 1 : CsvRecords.span(lines.source(), 0, ",;\t");
        if (span > 1) {
            LabelledGrid record = PuzzleLineParser.read(
                    CsvRecords.text(lines.source(), 0, span).replace('\n', ' '), lines.hints());
            if (record != null
                    && record.grid().hasPossibleSize()
                    && record.grid().fault() == null) {
                return new Group(span, List.of(new Placed(0, record)), true);
            }
        }
        if (!(lines.peek(0) instanceof ClassifiedLine.Puzzle(LabelledGrid puzzle))) {
            return null;
        }
        List<Placed> listed = puzzle.grid().fault() != null && CellText.hasAny(text, "[({")
                ? strings(text, puzzle.grid().hints())
                : List.of();
        if (listed.size() > 1) {
            return new Group(1, listed, true);
        }
        // A ruling may happen to have 81 dashes.
        boolean drawn = "-*_".indexOf(text.charAt(0)) >= 0
                && CellText.count(text, text.charAt(0), text.charAt(0)) == text.length()
                && !lines.isAmongLines()
                && lines.hasArrived(1)
                && !(lines.peek(1) instanceof ClassifiedLine.Puzzle);
        return drawn ? new Group(1, List.of(), false) : Group.line(puzzle);
    }

    /** The puzzles in a list of strings, without their solutions. */
    private static List<Placed> strings(String text, ShapeHints hints) {
        return STRING.matcher(text)
                .results()
                .map(string -> new RawGrid(new CellText.Characters(string.group(1)), hints))
                .filter(grid -> !CellText.hasEqualSymbolCounts(grid.cells()))
                .map(grid -> new Placed(0, new LabelledGrid(grid)))
                .toList();
    }
}
