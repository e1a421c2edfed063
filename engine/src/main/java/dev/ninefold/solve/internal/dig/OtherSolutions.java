package dev.ninefold.solve.internal.dig;

import dev.ninefold.grid.Grid;
import java.util.Arrays;

/** Asks for solutions other than a known one, which spares the search from finding that one again. */
public final class OtherSolutions {
    private OtherSolutions() {}

    /** The puzzle with one cell blank and allowed anything but that digit. */
    public static Grid of(Grid puzzle, int cell, int digit) {
        Grid open = puzzle.with(cell, 0);
        int[] marks = new int[puzzle.layout().cellCount()];
        Arrays.setAll(marks, open::allowed);
        marks[cell] &= ~(1 << (digit - 1));
        return open.withMarks(marks);
    }
}
