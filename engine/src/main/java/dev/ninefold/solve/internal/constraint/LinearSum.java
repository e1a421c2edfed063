package dev.ninefold.solve.internal.constraint;

import dev.ninefold.internal.IntList;

/** Digits, each times its weight, add up to a total. No cell is listed twice, and no weight is 0. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and read in hot loops.
record LinearSum(int[] cells, int[] weights, int total) {
    /** Joins the weights of a cell that is listed more than once. */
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
}
