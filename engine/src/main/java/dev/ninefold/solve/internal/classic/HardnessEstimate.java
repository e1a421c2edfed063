package dev.ninefold.solve.internal.classic;

import static dev.ninefold.solve.internal.Bands.OPEN;
import static dev.ninefold.solve.internal.Bands.SIZE;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.internal.Bands;
import java.util.Arrays;

/**
 * A quick estimate of the rating of a hard classic puzzle. In each round, every candidate is assumed in turn, and those
 * that singles and locked candidates refute are then removed together. The hardness is the number of wrong candidates
 * that survive, summed over the rounds. Few refutations mean long chains, and none at all mean nested ones.
 */
public final class HardnessEstimate {
    /** A position in which nothing is refuted counts as this many more rounds. */
    private static final int ROUNDS_OF_A_STALEMATE = 16;

    private HardnessEstimate() {}

    /** Whether singles and locked candidates solve it. */
    public static boolean needsNoGuess(Grid puzzle) {
        int[] words = new int[SIZE];
        return BandPropagation.loadAndSettle(puzzle, words) && BandPropagation.isSolved(words, 0);
    }

    /** For a puzzle with one solution. It is 0 if singles and locked candidates solve it. */
    public static int of(Grid puzzle, Grid solution) {
        int[] words = new int[2 * SIZE];
        int[] right = new int[SIZE];
        Bands.load(solution, right, 0, 1);
        Bands.load(puzzle, words, 0, 1);
        Arrays.fill(words, OPEN, OPEN + 3, Bands.ALL);
        int[] refuted = new int[27];
        int hardness = 0;
        while (BandPropagation.settle(words, 0, BandPropagation.EVERY_DIGIT) && !BandPropagation.isSolved(words, 0)) {
            int survivors = 0;
            for (int word = 0; word < 27; word++) {
                int wrong = words[word] & ~right[word];
                refuted[word] = refutedAmong(wrong, word, words);
                survivors += Integer.bitCount(wrong & ~refuted[word]);
            }
            hardness += 1 + survivors;
            if (Arrays.stream(refuted).allMatch(cells -> cells == 0)) {
                return hardness + ROUNDS_OF_A_STALEMATE * survivors;
            }
            for (int word = 0; word < 27; word++) {
                words[word] &= ~refuted[word];
            }
        }
        return hardness;
    }

    private static int refutedAmong(int cells, int word, int[] words) {
        int digit = word / 3;
        int refuted = 0;
        for (int rest = cells; rest != 0; rest &= rest - 1) {
            System.arraycopy(words, 0, words, SIZE, SIZE);
            int cell = 32 * (word % 3) + Integer.numberOfTrailingZeros(rest);
            GuessSelection.accept(words, SIZE, 1, GuessSelection.of(cell, digit, digit));
            refuted |= BandPropagation.settle(words, SIZE, 1 << digit) ? 0 : rest & -rest;
        }
        return refuted;
    }
}
