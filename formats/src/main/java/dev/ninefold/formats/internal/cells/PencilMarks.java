package dev.ninefold.formats.internal.cells;

import dev.ninefold.grid.Grid;

/** Works out the candidates of a grid's blank cells. */
public final class PencilMarks {
    private PencilMarks() {}

    /** The digits that the filled cells among its peers leave to a cell. */
    public static int possible(Grid grid, int cell) {
        int mask = grid.layout().allDigits();
        for (int peer : grid.layout().peers(cell)) {
            mask &= ~((1 << grid.digit(peer)) >> 1);
        }
        return mask;
    }
}
