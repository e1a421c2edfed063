package dev.ninefold.formats.internal.read.text.form;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.GridRows;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLine;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLines;
import dev.ninefold.formats.internal.read.text.classify.LineClassifier;
import dev.ninefold.grid.Box;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rows that each start with a name that counts up, or with a bullet, perhaps under the names of the columns. */
final class NamedRows implements GridForm {
    private static final Pattern NAME = Pattern.compile(
            "\\s*+(?:\"|\\| ?)?(?:[Rr](?:ow)? ?(?=\\d))?([A-Za-z]|\\d\\d?|[-*+])(?:[.):\"]| ?=)?(?=[\\s|│,;]|$)");

    private static final int MAX_LINES = 4 * Box.MAX_SIZE;
    private static final int BULLET = 1000;

    private record NamedRow(int offset, int rank, List<String> cells) {}

    @Override
    public @Nullable Group read(ClassifiedLines lines) throws IOException {
        Group underLegend = lines.peek(0) instanceof ClassifiedLine.Row row
                        && (row.isLegend()
                                || ClassifiedLine.Row.countsUp(
                                        row.cells().subList(1, row.cells().size())))
                ? from(lines, 1)
                : null;
        return underLegend == null && NAME.matcher(lines.text(0)).lookingAt() ? from(lines, 0) : underLegend;
    }

    private static @Nullable Group from(ClassifiedLines lines, int start) throws IOException {
        List<NamedRow> rows = new ArrayList<>();
        GridRows grid = new GridRows(List.of(), lines.hints());
        int offset = start;
        for (; offset < MAX_LINES; offset++) {
            boolean whole = !rows.isEmpty() && rows.size() >= grid.height();
            ClassifiedLine line = whole && !lines.hasArrived(offset) ? null : lines.peek(offset);
            if (!(line instanceof ClassifiedLine.Ruling || (line instanceof ClassifiedLine.Blank && !whole))) {
                // Without a legend, a number before sixteen cells is that of a 4x4 puzzle.
                NamedRow row = line == null || (line instanceof ClassifiedLine.Puzzle && start == 0)
                        ? null
                        : next(lines, offset, rows);
                if (row == null) {
                    break;
                }
                rows.add(row);
                grid = new GridRows(rows.stream().map(NamedRow::cells).toList(), lines.hints());
            }
        }
        boolean named =
                rows.size() == grid.height() ? rows.size() >= 2 : rows.size() == grid.height() - 1 && rows.size() >= 8;
        return named && !isLeftOver(lines, offset, rows)
                ? Group.grid(rows.getFirst().offset, rows.getLast().offset + 1, grid.grid())
                : null;
    }

    /** A line as the next of these rows, or null. Names may skip one, as I is skipped, or a row that was lost. */
    private static @Nullable NamedRow next(ClassifiedLines lines, int offset, List<NamedRow> above) throws IOException {
        Matcher name = NAME.matcher(lines.text(offset));
        if (!name.lookingAt()) {
            return null;
        }
        char first = Character.toUpperCase(name.group(1).charAt(0));
        int rank = CellText.isDigit(first)
                ? Integer.parseInt(name.group(1))
                : Character.isLetter(first) ? first - 'A' + 1 : BULLET;
        int last = above.isEmpty() ? (rank == BULLET ? BULLET : -1) : above.getLast().rank;
        if (last == BULLET ? rank != BULLET : rank <= last || rank > last + 2) {
            return null;
        }
        String cells = lines.text(offset).substring(name.end()).stripTrailing();
        boolean repeated = cells.endsWith("| " + name.group(1)) && CellText.count(cells, '|', '|') > 3;
        ClassifiedLine.Row row =
                LineClassifier.row(repeated ? cells.substring(0, cells.lastIndexOf(' ')) : cells, lines.hints());
        return row == null ? null : new NamedRow(offset, rank, row.cells());
    }

    /**
     * Whether another row follows that starts no new count. If so, these are the rows of a plain grid whose first
     * column counts up by chance.
     */
    private static boolean isLeftOver(ClassifiedLines lines, int offset, List<NamedRow> rows) throws IOException {
        return lines.hasArrived(offset)
                && lines.peek(offset) instanceof ClassifiedLine.Row next
                && !next.isLegend()
                && offset - rows.getLast().offset <= rows.get(1).offset - rows.getFirst().offset
                && (rows.getLast().rank == BULLET
                        || !List.of("1", "A", "a").contains(next.cells().getFirst()));
    }
}
