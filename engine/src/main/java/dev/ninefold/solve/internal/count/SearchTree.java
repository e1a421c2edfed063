package dev.ninefold.solve.internal.count;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import java.util.Arrays;

/**
 * A path through a puzzle's search tree, with one settled position for each depth. A position has a child for each
 * candidate of one cell, so every solution lies under exactly one child. Counting, estimating and splitting all walk
 * it.
 */
interface SearchTree {
    int SOLVED = -1;

    static SearchTree of(Layout layout) {
        return layout.isClassic() ? new ClassicTree() : new GeneralTree(layout);
    }

    /** Puts a puzzle at depth 0. Returns false if it has a contradiction. */
    boolean load(Grid puzzle);

    /** The cell to branch on, or {@link #SOLVED}. */
    int choose(int depth);

    /** A mask with bit 0 for the digit 1. A filled cell has its digit. */
    int candidates(int depth, int cell);

    /** Puts a child one deeper, with a digit counted from 0. Returns false if it has a contradiction. */
    boolean descend(int depth, int cell, int digit);

    /** Writes for each digit in turn the open cells that may hold it, in a long for every 64 cells of the layout. */
    void describe(int depth, long[] places);

    /** The puzzle that was loaded, with the candidates of a position as its marks. */
    default Grid narrowed(int depth, Grid puzzle) {
        int[] marks = new int[puzzle.layout().cellCount()];
        Arrays.setAll(marks, cell -> candidates(depth, cell));
        return puzzle.withMarks(marks);
    }
}
