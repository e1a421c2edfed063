package dev.ninefold.solve.internal.classic;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.Bands;

/** A batch of classic puzzles that lie one after another in an array, a byte a cell, as their solutions will. */
public final class ArrayPuzzles implements ClassicBatch.Puzzles {

    private final byte[] puzzles;
    private final byte[] solutions;

    public ArrayPuzzles(byte[] puzzles, byte[] solutions) {
        if (puzzles.length % Bands.CELLS != 0 || solutions.length != puzzles.length) {
            throw new IllegalArgumentException("both arrays need 81 bytes for each puzzle");
        }
        this.puzzles = puzzles;
        this.solutions = solutions;
    }

    @Override
    public int size() {
        return puzzles.length / Bands.CELLS;
    }

    @Override
    public void load(int index, int[] words, int at, int stride) {
        Bands.load(puzzles, Bands.CELLS * index, words, at, stride);
    }

    @Override
    public void solved(int index, byte[] digits) {
        System.arraycopy(digits, 0, solutions, Bands.CELLS * index, Bands.CELLS);
    }

    /** A puzzle's status, given the one that its search ended with. */
    public Status status(int index, Status status) {
        boolean clash = status != Status.UNIQUE
                && status != Status.MULTIPLE
                && !Grid.of(Layout.classic(), puzzles, Bands.CELLS * index)
                        .clashes()
                        .isEmpty();
        return clash ? Status.INVALID : status;
    }
}
