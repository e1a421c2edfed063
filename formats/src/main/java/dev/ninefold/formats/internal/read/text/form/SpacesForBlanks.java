package dev.ninefold.formats.internal.read.text.form;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Nine lines of digits with spaces for blanks and no walls, whose ends an editor may have trimmed. */
final class SpacesForBlanks implements GridForm {
    private static final int SIDE = 9;

    /** Where the rows may lie among the lines: with a gap after each row, after each band, or nowhere. */
    private static final int[][] SPACINGS = {
        {0, 2, 4, 6, 8, 10, 12, 14, 16}, {0, 1, 2, 4, 5, 6, 8, 9, 10}, {0, 1, 2, 3, 4, 5, 6, 7, 8}
    };

    @Override
    public @Nullable Group read(ClassifiedLines lines) throws IOException {
        List<String> run = new ArrayList<>();
        while (run.size() < 2 * SIDE
                && (lines.hasArrived(run.size()) || (run.size() != SIDE && patterns(run) > 1))
                && lines.peek(run.size()) != null
                && isDigitsAndSpaces(lines.text(run.size()))) {
            run.add(lines.text(run.size()));
        }
        // The rows of a full grid all have their spaces in the same places.
        if (run.size() < 5
                || patterns(run.subList(0, Math.min(SIDE, run.size()))) < 4
                || (run.getFirst().isBlank() && run.getFirst().length() != SIDE)) {
            return null;
        }
        for (int[] rows : SPACINGS) {
            if (fits(run, rows)) {
                return grid(run, rows, lines.hints());
            }
        }
        int below = run.get(1).isEmpty() ? 2 : 1;
        if (CellText.isNumber(run.getFirst()) && fits(run.subList(below, run.size()), SPACINGS[2])) {
            return null;
        }
        int end = 5;
        while (end < run.size() && !(run.get(end).isEmpty() && (end >= SIDE - 2 || end + 1 == run.size()))) {
            end++;
        }
        return Group.grid(
                0,
                end,
                RawGrid.damaged(
                        String.join("/", run.subList(0, end)),
                        "these are not nine rows, or an empty one was lost; write . for the blanks"));
    }

    private static boolean isDigitsAndSpaces(String line) {
        return line.length() <= 2 * SIDE
                && CellText.count(line, '1', '9') + CellText.count(line, ' ', ' ') == line.length();
    }

    private static long patterns(List<String> run) {
        return run.stream()
                .filter(line -> !line.isBlank())
                .map(line -> line.stripTrailing().replaceAll("\\d", "1"))
                .distinct()
                .count();
    }

    private static boolean fits(List<String> run, int[] rows) {
        int end = rows[SIDE - 1] + 1;
        boolean untrimmed = end == SIDE && run.stream().limit(SIDE).allMatch(line -> line.length() == SIDE);
        return run.size() >= end
                && !run.get(end - 1).isEmpty()
                && (run.size() == end || run.get(end).isBlank() || untrimmed)
                && IntStream.range(0, end)
                        .allMatch(i ->
                                Arrays.binarySearch(rows, i) >= 0 || run.get(i).isEmpty());
    }

    /** A cell takes one column, or two if any line is longer than nine. */
    private static Group grid(List<String> run, int[] rows, ShapeHints hints) {
        int step =
                Arrays.stream(rows).anyMatch(row -> run.get(row).stripTrailing().length() > SIDE) ? 2 : 1;
        StringBuilder cells = new StringBuilder();
        for (int row : rows) {
            String line = run.get(row) + " ".repeat(2 * SIDE);
            for (int at = 0; at < step * SIDE; at += step) {
                String cell = line.substring(at, at + step).strip();
                cells.append(cell.isEmpty() ? "." : cell);
            }
        }
        return Group.grid(0, rows[SIDE - 1] + 1, new RawGrid(new CellText.Characters(cells.toString()), hints));
    }
}
