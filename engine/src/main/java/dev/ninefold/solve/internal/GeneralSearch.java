package dev.ninefold.solve.internal;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Budget;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Backtracking on any layout, with naked and hidden singles. It guesses in a cell with the fewest candidates or, when
 * no cell has just two, on a digit with two places in a house: cells alone can take minutes on a sparse grid.
 */
public final class GeneralSearch implements Search {
    /** Set in a cell's mask once its digit has been removed from its peers. */
    private static final int PLACED = 1 << 30;

    private final int[][] peers;
    private final int[][] fullHouses;
    private final int allDigits;

    private int guessCell;
    private int guessBit;

    private static final class Tables {
        final int[][] peers;
        final int[][] fullHouses;

        Tables(Layout layout) {
            peers = new int[layout.cellCount()][];
            Arrays.setAll(peers, layout::peers);
            fullHouses = layout.houses().stream()
                    .filter(house -> house.size() == layout.size())
                    .map(House::cells)
                    .toArray(int[][]::new);
        }
    }

    public GeneralSearch(Layout layout) {
        Tables tables = layout.tables(Tables.class, Tables::new);
        peers = tables.peers;
        fullHouses = tables.fullHouses;
        allDigits = layout.allDigits();
    }

    @Override
    public Tally run(Grid puzzle, long limit, Budget budget, Listener listener) {
        int[] start = new int[peers.length];
        Arrays.setAll(start, puzzle::allowed);
        Deque<int[]> open = new ArrayDeque<>();
        open.push(start);
        byte[] digits = new byte[peers.length];
        long solutions = 0;
        long guesses = 0;
        while (!open.isEmpty() && solutions < limit) {
            budget.cancellation().throwIfCancelled();
            int[] masks = open.pop();
            if (!propagate(masks)) {
                continue;
            }
            if (chooseGuess(masks)) {
                if (++guesses > budget.maxSteps()) {
                    return new Tally(solutions, true);
                }
                int[] assumed = masks.clone();
                assumed[guessCell] = guessBit;
                masks[guessCell] &= ~guessBit;
                open.push(masks);
                open.push(assumed);
            } else {
                for (int cell = 0; cell < digits.length; cell++) {
                    digits[cell] = (byte) (Integer.numberOfTrailingZeros(masks[cell]) + 1);
                }
                listener.solved(++solutions, digits);
            }
        }
        return new Tally(solutions, false);
    }

    private boolean propagate(int[] masks) {
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int cell = 0; cell < masks.length; cell++) {
                int mask = masks[cell];
                if ((mask & allDigits) == 0) {
                    return false;
                }
                if ((mask & (mask - 1)) == 0) {
                    for (int peer : peers[cell]) {
                        masks[peer] &= ~mask;
                    }
                    masks[cell] |= PLACED;
                    changed = true;
                }
            }
            for (int[] house : fullHouses) {
                int once = 0;
                int twice = 0;
                for (int cell : house) {
                    twice |= once & masks[cell];
                    once |= masks[cell];
                }
                if ((once & allDigits) != allDigits) {
                    return false;
                }
                for (int cell : house) {
                    int hidden = masks[cell] & ~twice & allDigits;
                    if (hidden != 0 && hidden != (masks[cell] & allDigits)) {
                        masks[cell] = Integer.lowestOneBit(hidden);
                        changed = true;
                    }
                }
            }
        }
        return true;
    }

    /** Sets the next guess, or returns false when every cell is placed. */
    private boolean chooseGuess(int[] masks) {
        int fewest = Integer.MAX_VALUE;
        for (int cell = 0; cell < masks.length && fewest > 2; cell++) {
            if ((masks[cell] & PLACED) == 0 && Integer.bitCount(masks[cell]) < fewest) {
                fewest = Integer.bitCount(masks[cell]);
                guessCell = cell;
                guessBit = Integer.lowestOneBit(masks[cell]);
            }
        }
        if (fewest > 2) {
            preferDigitWithTwoPlaces(masks);
        }
        return fewest != Integer.MAX_VALUE;
    }

    private void preferDigitWithTwoPlaces(int[] masks) {
        for (int[] house : fullHouses) {
            int once = 0;
            int twice = 0;
            int thrice = 0;
            for (int cell : house) {
                thrice |= twice & masks[cell];
                twice |= once & masks[cell];
                once |= masks[cell];
            }
            int bit = Integer.lowestOneBit(twice & ~thrice & allDigits);
            for (int cell : house) {
                if ((masks[cell] & bit) != 0) {
                    guessCell = cell;
                    guessBit = bit;
                    return;
                }
            }
        }
    }
}
