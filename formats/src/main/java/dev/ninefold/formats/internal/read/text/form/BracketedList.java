package dev.ninefold.formats.internal.read.text.form;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.GridRows;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.RuleFields;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.line.PuzzleLineParser;
import dev.ninefold.formats.internal.read.line.RowSplitter;
import dev.ninefold.formats.internal.read.line.SourceCodeSyntax;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLine;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A list in source code that runs over several lines. Its brackets say where rows end, however the lines are broken.
 */
final class BracketedList implements GridForm {
    private static final int MAX_LINES = 256;
    private static final int MAX_DEPTH = 8;
    private static final Pattern BRACKET = Pattern.compile("[\\[\\](){}]");

    /** A comment, or a mark that says that the line goes on. */
    private static final Pattern REMARK =
            Pattern.compile("/\\*.{0,80}?\\*/|(//|\\s#\\s).*|(?<=[;,]) ?\\.\\.\\.\\s*+$|&\\s*+$");

    @Override
    public @Nullable Group read(ClassifiedLines lines) throws IOException {
        String opening = lines.text(0);
        if (!CellText.hasAny(opening, "[({")
                || opening.length() > 200
                || (lines.peek(0) instanceof ClassifiedLine.Caption words && words.comment())) {
            return null;
        }
        List<List<String>> rows = new ArrayList<>();
        StringBuilder between = new StringBuilder();
        boolean innermost = false;
        int depth = 0;
        for (int offset = 0;
                offset < MAX_LINES
                        && (offset == 0 || (depth > 0 && depth <= MAX_DEPTH))
                        && lines.source().peek(offset) != null;
                offset++) {
            String text =
                    SourceCodeSyntax.plain(REMARK.matcher(lines.text(offset)).replaceAll(" "));
            int start = 0;
            for (Matcher bracket = BRACKET.matcher(text); bracket.find(); start = bracket.end()) {
                boolean opens = CellText.hasAny(bracket.group(), "[({");
                String inside = between.append(text, start, bracket.start()).toString();
                List<String> cells = innermost && !opens ? RowSplitter.split(inside) : List.of();
                if (cells.size() >= 4) {
                    rows.add(cells);
                } else if ((offset > 0 && CellText.hasAny(inside, ":="))
                        || (!rows.isEmpty() && CellText.words(inside).size() > 1)) {
                    return null;
                }
                depth += opens ? 1 : -1;
                if (!opens && !rows.isEmpty() && (!innermost || cells.size() > PuzzleLineParser.WIDEST_ROW)) {
                    return group(rows, inside, offset + 1, text.substring(bracket.end()), lines.hints());
                }
                innermost = opens;
                between.setLength(0);
            }
            between.append(text, start, text.length()).append(' ');
        }
        return null;
    }

    /** The list as a grid, unless it is something else, or the rest of its last line starts another. */
    private static @Nullable Group group(
            List<List<String>> rows, String last, int end, String rest, ShapeHints before) {
        ShapeHints hints = RuleFields.applyWithin(before, rest);
        GridRows grid = new GridRows(rows, hints);
        boolean flat = rows.size() == 1
                && rows.getFirst().size() == CellText.CLASSIC_CELLS
                && CellText.words(last).size() == CellText.CLASSIC_CELLS;
        boolean nested =
                Math.abs(rows.size() - grid.height()) <= (grid.height() < 9 ? 0 : 2) && !grid.areSmallPuzzles();
        boolean cells = rows.stream()
                        .flatMap(List::stream)
                        .filter(cell -> Character.isLetter(cell.charAt(0)))
                        .count()
                <= rows.size();
        return (flat || nested) && cells && CellText.count(rest, '0', '9') < 4
                ? Group.grid(0, end, flat ? new RawGrid(rows.getFirst(), hints) : grid.grid())
                : null;
    }
}
