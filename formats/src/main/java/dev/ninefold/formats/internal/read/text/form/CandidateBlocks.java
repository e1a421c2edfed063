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
 * │ .5.  3      a filled cell is its digit amid spaces, and +3 is an entry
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
            List<String> cells = rows * (height + 1) + 1 == frame.size() ? cells(frame, size, rows) : List.of();
            if (!cells.isEmpty()) {
                return Group.grid(start, start + frame.size(), new RawGrid(cells, lines.hints()));
            }
        }
        return null;
    }

    /** The cells of a square grid or a flat board with so many digits and rows; none if the frame is neither. */
    private static List<String> cells(List<String> frame, int size, int rows) {
        int corner = frame.getFirst().indexOf('┌');
        if (rows == size) {
            List<String> cells = blocks(frame, corner, size);
            return cells.size() == size * size ? cells : List.of();
        }
        for (VariantBoard board : VariantBoard.ALL) {
            if (size == Box.CLASSIC.size() && !board.isLayered() && board.side() == rows) {
                boolean startsWithGap = board.board().cellAt(0, 0, 0) < 0;
                List<String> cells = blocks(frame, startsWithGap ? leftmostCorner(frame) : corner, size);
                if (cells.size() == board.cellCount()) {
                    return cells;
                }
            }
        }
        return List.of();
    }

    private static int leftmostCorner(List<String> frame) {
        return frame.stream()
                .mapToInt(line -> line.indexOf('┌'))
                .filter(at -> at >= 0)
                .min()
                .orElseThrow();
    }

    /** The cells from a column on, or none unless each is a block for so many digits. */
    private static List<String> blocks(List<String> frame, int left, int size) {
        int height = Box.ofSize(size).rows();
        int width = size / height;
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
                    if (CellText.isEntryInAnySymbols(content)) {
                        cells.add(content);
                    } else if (content.length() > 1 && content.length() != height * width) {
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
