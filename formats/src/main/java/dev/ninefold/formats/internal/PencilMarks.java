package dev.ninefold.formats.internal;

import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/** A grid's candidates, as readers, writers and tasks all see them. */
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

    /** For each cell, the digits that a grid allows there; none for a filled cell. */
    public static List<Value> asValues(Grid grid) {
        List<Value> cells = new ArrayList<>();
        for (int cell = 0; cell < grid.layout().cellCount(); cell++) {
            List<Value> digits = new ArrayList<>();
            for (int mask = grid.digit(cell) == 0 ? grid.allowed(cell) : 0; mask != 0; mask &= mask - 1) {
                digits.add(new Value.Whole(Integer.numberOfTrailingZeros(mask) + 1L));
            }
            cells.add(new Value.Items(digits));
        }
        return cells;
    }
}
