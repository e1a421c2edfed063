package dev.ninefold.formats.internal.cells;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Symbols;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Pencil marks as words, such as {@code 12.34..5}: each cell's symbols, with full stops between cells. An empty cell
 * rules nothing out, and those at the end may be left off. A dash is a cell that is allowed no digit.
 *
 * @param allowed the digits that each cell may hold
 * @param removed those that a player has ruled out
 */
public record WrittenMarks(String allowed, String removed) {
    /** The name under which {@link #allowed} is written. */
    public static final String NAME = "allowed";

    private static final String NO_DIGIT = "-";

    /** A grid's marks as {@link #allowed}; empty if they rule nothing out. */
    public static String allowedIn(Grid grid, Symbols symbols) {
        StringBuilder text = new StringBuilder();
        int end = 0;
        for (int cell = 0; cell < grid.layout().cellCount(); cell++) {
            int mask = grid.allowed(cell);
            if (grid.digit(cell) == 0 && mask != grid.layout().allDigits()) {
                text.append(mask == 0 ? NO_DIGIT : "");
                for (int rest = mask; rest != 0; rest &= rest - 1) {
                    text.append(symbols.symbol(Integer.numberOfTrailingZeros(rest) + 1));
                }
                end = text.length();
            }
            text.append('.');
        }
        return text.substring(0, end);
    }

    /**
     * A puzzle narrowed by these marks. What was removed from a cell says nothing while the cell has an entry.
     *
     * @throws IllegalArgumentException if they do not fit the grid
     */
    public Grid narrow(Grid givens, @Nullable Grid entries, Symbols symbols) {
        Layout layout = givens.layout();
        int[] marks = masks(NAME, allowed, layout.allDigits(), layout, symbols);
        int[] gone = masks("removed", removed, 0, layout, symbols);
        for (int cell = 0; cell < marks.length; cell++) {
            marks[cell] &= givens.allowed(cell) & ~(entries == null || entries.digit(cell) == 0 ? gone[cell] : 0);
        }
        return givens.withMarks(marks);
    }

    private static int[] masks(String name, String text, int ifEmpty, Layout layout, Symbols symbols) {
        String[] cells = text.split("\\.", -1);
        if (cells.length > layout.cellCount()) {
            throw new IllegalArgumentException(
                    name + " has " + cells.length + " cells, expected at most " + layout.cellCount());
        }
        int[] masks = new int[layout.cellCount()];
        Arrays.fill(masks, ifEmpty);
        for (int cell = 0; cell < cells.length; cell++) {
            masks[cell] = cells[cell].isEmpty() ? ifEmpty : 0;
            for (int i = 0; !cells[cell].equals(NO_DIGIT) && i < cells[cell].length(); i++) {
                int digit = symbols.digit(cells[cell].charAt(i));
                if (digit == 0 || digit > layout.size()) {
                    throw new IllegalArgumentException(name + " has " + CellText.quote(cells[cell]) + " in "
                            + layout.cellName(cell) + ", which is not a list of this grid's digits");
                }
                masks[cell] |= 1 << (digit - 1);
            }
        }
        return masks;
    }
}
