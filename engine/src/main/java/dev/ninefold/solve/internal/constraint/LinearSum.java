package dev.ninefold.solve.internal.constraint;

import dev.ninefold.internal.IntList;
import java.util.Arrays;

/** Digits, each times its weight, add up to a total. No cell is listed twice, and no weight is 0. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in hot loops.
record LinearSum(int[] cells, int[] weights, int total) {
    /**
     * Joins the weights of a cell that is listed more than once. {@code zeros} has a 0 for each cell, before and after.
     */
    static LinearSum of(int[] cells, int[] weights, int total, int[] zeros) {
        for (int i = 0; i < cells.length; i++) {
            zeros[cells[i]] += weights[i];
        }
        IntList keptCells = new IntList(cells.length);
        IntList keptWeights = new IntList(cells.length);
        for (int cell : cells) {
            if (zeros[cell] != 0) {
                keptCells.add(cell);
                keptWeights.add(zeros[cell]);
                zeros[cell] = 0;
            }
        }
        return new LinearSum(keptCells.toArray(), keptWeights.toArray(), total);
    }

    LinearSum plus(LinearSum other, int[] zeros) {
        return of(joined(cells, other.cells), joined(weights, other.weights), total + other.total, zeros);
    }

    LinearSum negated() {
        int[] opposite = new int[weights.length];
        Arrays.setAll(opposite, i -> -weights[i]);
        return new LinearSum(cells, opposite, -total);
    }

    private static int[] joined(int[] first, int[] second) {
        int[] both = Arrays.copyOf(first, first.length + second.length);
        System.arraycopy(second, 0, both, first.length, second.length);
        return both;
    }
}
