package dev.ninefold.formats.internal.read.text.form;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.cells.VariantBoard;
import dev.ninefold.formats.internal.read.decode.RawGrid;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLine;
import dev.ninefold.formats.internal.read.text.classify.ClassifiedLines;
import dev.ninefold.grid.Box;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A frame of box-drawing characters that shows each cell as a block of several lines.
 *
 * <pre>
 * ┌──────────
 * │ .2.         a blank cell has its candidates in their places, and dots for the rest
 * │ .5.  3      a filled cell is its digit amid spaces
 * │ 78.
 * │             a rule or a spacer follows each row of blocks
 * </pre>
 */
final class CandidateBlocks implements GridForm {
    private static final int MAX_LINES = 160;
    private static final String OPEN_BELOW = "│┌┐├┤┬┼";

    @Override
    public @Nullable Group read(ClassifiedLines lines) throws IOException {
        int start = lines.peek(0) instanceof ClassifiedLine.Row row && row.isLegend() ? 1 : 0;
        if (!lines.text(start).stripLeading().startsWith("┌")) {
            return null;
        }
        List<String> frame = new ArrayList<>(List.of(lines.text(start)));
        while (frame.size() < MAX_LINES && CellText.hasAny(frame.getLast(), OPEN_BELOW)) {
            frame.add(lines.text(start + frame.size()));
        }
        for (int size = 2; size <= Box.MAX_SIZE; size++) {
            int height = Box.ofSize(size).rows();
            int rows = (frame.size() - 1) / (height + 1);
            List<Integer> counts = cellCounts(size, rows);
            if (!counts.isEmpty() && rows * (height + 1) + 1 == frame.size()) {
                List<String> cells = blocks(frame, height, size / height);
                if (counts.contains(cells.size())) {
                    return Group.grid(start, start + frame.size(), new RawGrid(cells, lines.hints()));
                }
            }
        }
        return null;
    }

    /** The numbers of cells that a puzzle with so many digits and rows can have. */
    private static List<Integer> cellCounts(int size, int rows) {
        if (rows == size) {
            return List.of(size * size);
        }
        return VariantBoard.ALL.stream()
                .filter(board -> size == Box.CLASSIC.size() && !board.isLayered() && board.side() == rows)
                .map(VariantBoard::cellCount)
                .toList();
    }

    /** The cells, or none unless each is a block of that size. */
    private static List<String> blocks(List<String> frame, int height, int width) {
        int left = frame.getFirst().indexOf('┌');
        int right = frame.stream().mapToInt(String::length).max().orElseThrow();
        List<String> cells = new ArrayList<>();
        for (int top = 1; top < frame.size(); top += height + 1) {
            List<String> band = frame.subList(top, top + height);
            if (!content(List.of(frame.get(top + height)), left, right).isEmpty()) {
                return List.of();
            }
            int start = left;
            for (int column = left; column <= right; column++) {
                if (content(band, column, column + 1).isEmpty()) {
                    String content = content(band, start, column);
                    if (content.length() > 1 && content.length() != height * width) {
                        return List.of();
                    } else if (!content.isEmpty()) {
                        cells.add(content.length() == 1 ? content : CellText.CANDIDATES + content.replace(".", ""));
                    }
                    start = column + 1;
                }
            }
        }
        return cells;
    }

    /** What stands between two columns, apart from spaces and the frame. */
    private static String content(List<String> lines, int left, int right) {
        StringBuilder content = new StringBuilder();
        for (String line : lines) {
            for (int i = left; i < Math.min(right, line.length()); i++) {
                if (line.charAt(i) != ' ' && (line.charAt(i) < '─' || line.charAt(i) > '╿')) {
                    content.append(line.charAt(i));
                }
            }
        }
        return content.toString();
    }
}
