package dev.ninefold.solve.internal.count;

import static dev.ninefold.solve.internal.Bands.OPEN;
import static dev.ninefold.solve.internal.Bands.PAIRS;
import static dev.ninefold.solve.internal.Bands.SIZE;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.internal.Bands;
import dev.ninefold.solve.internal.classic.BandPropagation;
import dev.ninefold.solve.internal.classic.GuessSelection;

/** The tree of a classic puzzle, on {@link Bands}. */
final class ClassicTree implements SearchTree {
    private final int[] words = new int[(Bands.CELLS + 1) * SIZE];

    @Override
    public boolean load(Grid puzzle) {
        return BandPropagation.loadAndSettle(puzzle, words);
    }

    /** One band is finished before the next is begun, since the rest of the grid then feels only its columns. */
    @Override
    public int choose(int depth) {
        int at = depth * SIZE;
        if (BandPropagation.isSolved(words, at)) {
            return SOLVED;
        }
        int band = 0;
        int fewest = Integer.MAX_VALUE;
        for (int other = 0; other < 3; other++) {
            int open = Integer.bitCount(words[at + OPEN + other]);
            if (open > 0 && open < fewest) {
                band = other;
                fewest = open;
            }
        }
        int pairs = words[at + PAIRS + band];
        return 27 * band + cellOf(Integer.numberOfTrailingZeros(pairs == 0 ? words[at + OPEN + band] : pairs));
    }

    private static int cellOf(int bit) {
        return bit - bit / 10;
    }

    @Override
    public int candidates(int depth, int cell) {
        return GuessSelection.candidates(words, depth * SIZE, 32 * (cell / 27) + Bands.bit(cell));
    }

    @Override
    public boolean descend(int depth, int cell, int digit) {
        int at = (depth + 1) * SIZE;
        System.arraycopy(words, at - SIZE, words, at, SIZE);
        GuessSelection.accept(words, at, 1, GuessSelection.of(32 * (cell / 27) + Bands.bit(cell), digit, digit));
        return BandPropagation.settle(words, at, 1 << digit);
    }

    @Override
    public void describe(int depth, long[] places) {
        int at = depth * SIZE;
        for (int digit = 0; digit < 9; digit++) {
            int first = at + 3 * digit;
            long middle = words[first + 1] & words[at + OPEN + 1];
            places[2 * digit] = middle << 32 | (words[first] & words[at + OPEN]);
            places[2 * digit + 1] = words[first + 2] & words[at + OPEN + 2];
        }
    }
}
