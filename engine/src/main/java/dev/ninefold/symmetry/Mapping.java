package dev.ninefold.symmetry;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.Permutations;

/**
 * A move of cells and a relabelling of digits that together turn each puzzle into an equivalent one, and its solutions
 * into that one's solutions. Mappings are immutable.
 */
public final class Mapping {
    private final Layout source;
    private final Layout target;
    private final int[] cells;
    private final int[] digits;

    /** Both arrays are indexed by the old value and hold the new one; {@code digits[0]} is 0. They are not copied. */
    Mapping(Layout source, Layout target, int[] cells, int[] digits) {
        this.source = source;
        this.target = target;
        this.cells = cells;
        this.digits = digits;
    }

    /** The cell to which a cell moves. */
    public int cell(int cell) {
        return cells[cell];
    }

    /** What a digit becomes. A blank, 0, stays blank. */
    public int digit(int digit) {
        return digits[digit];
    }

    /** The mapping that undoes this one. */
    public Mapping inverse() {
        return new Mapping(target, source, Permutations.inverse(cells), Permutations.inverse(digits));
    }

    /**
     * Rewrites a grid and its marks. The result has the same layout, except that a jigsaw's regions and any rules move
     * too.
     *
     * @throws IllegalArgumentException if the mapping was made for another layout
     */
    public Grid apply(Grid grid) {
        if (!grid.layout().equals(source)) {
            throw new IllegalArgumentException("the mapping was made for another layout");
        }
        byte[] moved = new byte[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            moved[cells[cell]] = (byte) digits[grid.digit(cell)];
        }
        Grid result = Grid.of(target, moved);
        return grid.hasMarks() ? result.withMarks(movedMarks(grid)) : result;
    }

    private int[] movedMarks(Grid grid) {
        int[] marks = new int[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            for (int rest = grid.allowed(cell); rest != 0; rest &= rest - 1) {
                marks[cells[cell]] |= 1 << (digits[Integer.numberOfTrailingZeros(rest) + 1] - 1);
            }
        }
        return marks;
    }
}
