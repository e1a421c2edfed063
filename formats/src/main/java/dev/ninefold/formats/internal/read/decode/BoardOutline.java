package dev.ninefold.formats.internal.read.decode;

import dev.ninefold.formats.internal.cells.VariantBoard;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The widths of the rows of a flat {@link VariantBoard} whose gaps are left empty. They let a reader recognise the
 * board in an input that names no variant.
 */
final class BoardOutline {
    private static final int CLASSIC_WIDTH = 9;
    private static final List<BoardOutline> ALL = all();

    private final VariantBoard board;
    private final int[] widths;

    /** The width of the widest row, and the next smaller width, or 0 if there is none. */
    private final int widest;

    private final int secondWidest;

    /** How many rows at the top are as wide as the first. */
    private final int topRows;

    private BoardOutline(VariantBoard board) {
        this.board = board;
        widths = new int[board.side()];
        for (int row = 0; row < widths.length; row++) {
            widths[row] = board.rowWidth(row);
        }
        widest = widestBelow(Integer.MAX_VALUE);
        secondWidest = widestBelow(widest);
        int alike = 1;
        while (alike < widths.length && widths[alike] == widths[0]) {
            alike++;
        }
        topRows = alike;
    }

    private static List<BoardOutline> all() {
        List<BoardOutline> all = new ArrayList<>();
        for (VariantBoard board : VariantBoard.ALL) {
            if (!board.isLayered()) {
                all.add(new BoardOutline(board));
            }
        }
        return List.copyOf(all);
    }

    private int widestBelow(int limit) {
        int most = 0;
        for (int width : widths) {
            most = width < limit ? Math.max(most, width) : most;
        }
        return most;
    }

    /**
     * The outline of the flat board that the hints name, or else of the one that the rows look like; or null.
     *
     * @param usualWidth the width that most of the rows have
     */
    static @Nullable BoardOutline of(List<List<String>> rows, int usualWidth, ShapeHints hints) {
        VariantBoard named = hints.flatBoard();
        for (BoardOutline outline : ALL) {
            if (named == null
                    ? hints.box() == null && outline.isSeenIn(rows, usualWidth)
                    : named.variant() == outline.board.variant()) {
                return outline;
            }
        }
        return null;
    }

    /** Whether most rows have one of the two greatest widths, and at least two rows have the other. */
    private boolean isSeenIn(List<List<String>> rows, int usualWidth) {
        int other = usualWidth == widest ? secondWidest : usualWidth == secondWidest ? widest : 0;
        return other > 0
                && usualWidth > 0
                && rows.stream().filter(row -> row.size() == other).count() >= 2;
    }

    /** Whether so many rows of one width could be the top of some board, on which a row of {@code next} cells fits. */
    static boolean mayContinue(int rows, int width, int next) {
        for (BoardOutline outline : ALL) {
            // Rows of nine cells are far more likely those of a classic puzzle.
            boolean top = width == outline.widths[0] && width != CLASSIC_WIDTH && rows >= outline.topRows - 1;
            if (top && outline.acceptsWidth(next)) {
                return true;
            }
        }
        return false;
    }

    int height() {
        return widths.length;
    }

    /** Whether a row of so many cells could be one of the board's, perhaps damaged or with its gaps filled. */
    boolean acceptsWidth(int cells) {
        return Math.abs(cells - height()) <= 2 || Arrays.stream(widths).anyMatch(width -> Math.abs(cells - width) <= 1);
    }

    /** Whether the rows leave the gaps empty, instead of writing a filler in each. */
    boolean hasEmptyGaps(List<List<String>> rows, int usualWidth) {
        // Where full rows are common on the board itself, only the other rows can tell.
        long fullRows = Arrays.stream(widths).filter(width -> width == height()).count();
        return usualWidth != height()
                || (3 * fullRows >= height() && rows.stream().anyMatch(row -> row.size() != height()));
    }

    int width(int row) {
        return widths[row];
    }
}
