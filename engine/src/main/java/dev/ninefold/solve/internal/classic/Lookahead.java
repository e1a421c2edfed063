package dev.ninefold.solve.internal.classic;

import static dev.ninefold.solve.internal.Bands.OPEN;
import static dev.ninefold.solve.internal.Bands.SIZE;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.internal.Bands;
import java.util.Arrays;

/**
 * Failed-literal probing and house matching on one position, for a search that makes no progress. A sparse grid can
 * hide a contradiction in one corner, such as three digits that share two cells, while the search tries every way to
 * fill in the rest.
 */
final class Lookahead {
    private final int[][] houses =
            Layout.classic().houses().stream().map(House::cells).toArray(int[][]::new);
    private final int[] trial = new int[SIZE];
    private final int[] candidates = new int[Bands.CELLS];
    /** The cell that has each digit in the matching being built, or -1. */
    private final int[] holder = new int[9];

    private int asked;

    /** Removes each candidate that fails as soon as it is tried. Returns false if the position has no solution. */
    boolean narrow(int[] words, int at) {
        if (!housesCanBeFilled(words, at)) {
            return false;
        }
        for (int band = 0; band < 3; band++) {
            for (int open = words[at + OPEN + band]; open != 0; open &= open - 1) {
                int cell = 32 * band + Integer.numberOfTrailingZeros(open);
                for (int digits = GuessSelection.candidates(words, at, cell); digits != 0; digits &= digits - 1) {
                    if (!tryDigit(words, at, cell, Integer.numberOfTrailingZeros(digits))) {
                        return false;
                    }
                }
            }
        }
        return housesCanBeFilled(words, at);
    }

    private boolean tryDigit(int[] words, int at, int cell, int digit) {
        if ((GuessSelection.candidates(words, at, cell) >>> digit & 1) == 0) {
            return true;
        }
        int guess = GuessSelection.of(cell, digit, digit);
        System.arraycopy(words, at, trial, 0, SIZE);
        GuessSelection.accept(trial, 0, 1, guess);
        if (BandPropagation.settle(trial, 0, 1 << digit) && housesCanBeFilled(trial, 0)) {
            return true;
        }
        GuessSelection.reject(words, at, guess);
        return BandPropagation.settle(words, at, 1 << digit);
    }

    private boolean housesCanBeFilled(int[] words, int at) {
        for (int cell = 0; cell < Bands.CELLS; cell++) {
            candidates[cell] = GuessSelection.candidates(words, at, cell / 27 * 32 + Bands.bit(cell));
        }
        for (int[] house : houses) {
            Arrays.fill(holder, -1);
            for (int cell : house) {
                asked = 0;
                if (!match(cell)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Finds the cell a digit of its own, moving other cells to other digits if need be. */
    private boolean match(int cell) {
        for (int left = candidates[cell] & ~asked; left != 0; left &= ~asked) {
            int digit = Integer.numberOfTrailingZeros(left);
            asked |= 1 << digit;
            if (holder[digit] < 0 || match(holder[digit])) {
                holder[digit] = cell;
                return true;
            }
        }
        return false;
    }
}
