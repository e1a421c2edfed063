package dev.ninefold.textbook;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.DigitMasks;
import dev.ninefold.textbook.csp.BinaryConstraint;
import dev.ninefold.textbook.csp.BinaryCsp;
import dev.ninefold.textbook.csp.Variable;
import java.util.ArrayList;
import java.util.List;

/** Sudoku as a binary constraint satisfaction problem. Rules beyond the houses are refused. */
public final class SudokuCsp {
    private SudokuCsp() {}

    /** A variable for each cell, and a constraint for each pair of peers: 81 and 810 on the classic layout. */
    public static BinaryCsp<Integer> of(Grid puzzle) {
        Layout layout = puzzle.layout();
        layout.requireOnlyHouses("a textbook method");
        List<Variable<Integer>> cells = new ArrayList<>();
        List<BinaryConstraint<Integer>> constraints = new ArrayList<>();
        for (int cell = 0; cell < layout.cellCount(); cell++) {
            cells.add(new Variable<>(layout.cellName(cell), DigitMasks.digits(puzzle.allowed(cell))));
            for (int peer : layout.peers(cell)) {
                if (cell < peer) {
                    constraints.add(new BinaryConstraint<>(cell, peer, (a, b) -> !a.equals(b)));
                }
            }
        }
        return new BinaryCsp<>(cells, constraints);
    }

    /** The grid that a solution of the problem stands for. */
    public static Grid toGrid(Layout layout, List<Integer> solution) {
        byte[] digits = new byte[solution.size()];
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = solution.get(cell).byteValue();
        }
        return Grid.of(layout, digits);
    }
}
