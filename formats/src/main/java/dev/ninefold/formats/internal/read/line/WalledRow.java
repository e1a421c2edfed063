package dev.ninefold.formats.internal.read.line;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.grid.Box;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a row whose blanks are spaces, so that only a digit's place between the walls tells its column.
 *
 * <pre>
 * │     3 │     1 │   6 4 │      |  3|  1| 64|      |   |   | 3 |   |   | 1 |   | 6 | 4 |
 * </pre>
 */
final class WalledRow {
    private WalledRow() {}

    /** The row's cells, or null if it is not such a row. */
    static @Nullable List<String> cells(String line, ShapeHints hints) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < line.length(); i++) {
            if (CellText.isWall(line.charAt(i))) {
                parts.add(line.substring(start, i));
                start = i + 1;
            }
        }
        if (parts.size() < 2
                || hints.isJigsaw()
                || hints.flatBoard() != null
                || (hints.box() != null && hints.box().rows() == 1)
                || hasBlankMark(line)) {
            return null;
        }
        parts.add(line.substring(start));
        if (parts.size() != 11) {
            // Two walls together are one thick wall, unless the ten of them frame nine cells.
            parts.subList(1, parts.size() - 1).removeIf(String::isEmpty);
        }
        if (parts.size() < 3) {
            return null;
        }
        boolean framed = parts.size() != 3
                && parts.size() != 9
                && parts.getFirst().isBlank()
                && parts.getLast().isBlank();
        int width = parts.get(1).length();
        List<String> segments = framed ? parts.subList(1, parts.size() - 1) : parts;
        int each = cellsPerSegment(segments.size(), width, hints.box());
        if (!framed) {
            String first = segments.getFirst();
            segments.set(
                    0,
                    " ".repeat(Math.max(0, width - first.length()))
                            + first.substring(Math.clamp(
                                    first.length() - width,
                                    0,
                                    first.length() - first.stripLeading().length())));
        }
        List<String> cells = new ArrayList<>();
        for (String segment : segments) {
            if (!place(segment, width, each, cells)) {
                return null;
            }
        }
        // Segments such as "1 2" are a full row of a smaller grid, and have no blanks.
        boolean gaps = each == 1 || width == each || String.join("|", segments).contains("  ");
        return gaps && cells.contains(".") ? cells : null;
    }

    private static boolean hasBlankMark(String line) {
        return CellText.words(line).stream()
                .anyMatch(word -> CellText.blanks(word) > 0 && !word.equals("10") && !word.equals("20"));
    }

    private static int cellsPerSegment(int segments, int width, @Nullable Box box) {
        if (box != null && segments == box.rows()) {
            return box.columns();
        } else if (segments == 2) {
            return Math.max(2, (width - 1) / 2);
        } else if (segments == 3 || (segments <= 5 && width > 2 * segments)) {
            return segments;
        }
        return 1;
    }

    private static boolean place(String segment, int width, int each, List<String> cells) {
        String[] places = new String[each];
        String text = segment.stripTrailing();
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) != ' ') {
                int start = i;
                while (width > each && i + 1 < text.length() && text.charAt(i + 1) != ' ') {
                    i++;
                }
                int place = each == 1 ? 0 : i * each / Math.max(1, width);
                if (place >= each
                        || places[place] != null
                        || (each == 3 && i - start + 1 == each && text.strip().length() == each && width <= 5)) {
                    return false;
                }
                places[place] = text.substring(start, i + 1);
            }
        }
        for (String cell : places) {
            cells.add(cell == null ? "." : cell);
        }
        return true;
    }
}
