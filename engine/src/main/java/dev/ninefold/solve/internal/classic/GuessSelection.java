package dev.ninefold.solve.internal.classic;

import static dev.ninefold.solve.internal.Bands.OPEN;
import static dev.ninefold.solve.internal.Bands.PAIRS;

import dev.ninefold.solve.internal.Bands;

/**
 * Where a settled position of {@link Bands} is split in two. The scalar search and the lanes both ask here, so they
 * walk the same tree: they meet solutions in the same order, after the same number of guesses.
 *
 * <p>A guess is an int: the cell as {@code 32 * band + bit}, then at bit 8 the digit to try, and at bit 12 the digit
 * that remains if the cell has just two, or else the first again.
 */
public final class GuessSelection {
    /** Each cell's peers in the first two bands, and in the third. */
    private static final long[] UPPER_PEERS = new long[128];

    private static final int[] LOWER_PEERS = new int[128];

    static {
        for (int cell = 0; cell < Bands.CELLS; cell++) {
            int band = cell / 27;
            int column = Bands.FIRST_COLUMN << (cell % 9);
            int[] peers = {column, column, column};
            peers[band] |= Bands.rowsOf(1 << Bands.bit(cell)) | Bands.FIRST_BOX << (cell % 9 / 3 * 3);
            UPPER_PEERS[32 * band + Bands.bit(cell)] = upper(peers, 0);
            LOWER_PEERS[32 * band + Bands.bit(cell)] = peers[2];
        }
    }

    private GuessSelection() {}

    /** Of the cells with the fewest candidates, the one with the most open peers, and its lowest digit. */
    static int choose(int[] words, int at) {
        long upperOpen = upper(words, at + OPEN);
        int lowerOpen = words[at + OPEN + 2];
        long upperPairs = upper(words, at + PAIRS);
        int lowerPairs = words[at + PAIRS + 2];
        if ((upperPairs | lowerPairs) == 0) {
            return chooseWithoutPairs(words, at);
        }
        int best = 0;
        // A set that has run out yields position 63 or 96, which is no cell and has no peers.
        // Only the first twelve pairs compete. Guesses are as good, and a loop of fixed length is never mispredicted.
        for (int i = 0; i < 4; i++) {
            int first = rank(Long.numberOfTrailingZeros(upperPairs | Long.MIN_VALUE), upperOpen, lowerOpen);
            upperPairs &= upperPairs - 1;
            int second = rank(Long.numberOfTrailingZeros(upperPairs | Long.MIN_VALUE), upperOpen, lowerOpen);
            upperPairs &= upperPairs - 1;
            int third = rank(64 + Integer.numberOfTrailingZeros(lowerPairs), upperOpen, lowerOpen);
            lowerPairs &= lowerPairs - 1;
            best = Math.max(Math.max(best, first), Math.max(second, third));
        }
        int cell = best & 127;
        int digits = candidates(words, at, cell);
        return of(cell, Integer.numberOfTrailingZeros(digits), 31 - Integer.numberOfLeadingZeros(digits));
    }

    private static int chooseWithoutPairs(int[] words, int at) {
        int best = 0;
        for (int band = 0; band < 3; band++) {
            for (int open = words[at + OPEN + band]; open != 0; open &= open - 1) {
                int cell = 32 * band + Integer.numberOfTrailingZeros(open);
                int absent = 9 - Integer.bitCount(candidates(words, at, cell));
                best = Math.max(best, absent << 16 | rank(cell, upper(words, at + OPEN), words[at + OPEN + 2]));
            }
        }
        int digit = Integer.numberOfTrailingZeros(candidates(words, at, best & 127));
        return of(best & 127, digit, digit);
    }

    private static int rank(int cell, long upperOpen, int lowerOpen) {
        int peers = Long.bitCount(UPPER_PEERS[cell & 127] & upperOpen)
                + Integer.bitCount(LOWER_PEERS[cell & 127] & lowerOpen);
        return peers << 7 | cell;
    }

    private static long upper(int[] words, int at) {
        return words[at] | (long) words[at + 1] << 32;
    }

    /** The digits that a cell, given as {@code 32 * band + bit}, may hold. */
    public static int candidates(int[] words, int at, int cell) {
        int first = at + (cell >>> 5);
        return threeDigits(words, first, cell)
                | threeDigits(words, first + 9, cell) << 3
                | threeDigits(words, first + 18, cell) << 6;
    }

    private static int threeDigits(int[] words, int at, int bit) {
        return (words[at] >>> bit & 1) | (words[at + 3] >>> bit & 1) << 1 | (words[at + 6] >>> bit & 1) << 2;
    }

    public static int of(int cell, int digit, int other) {
        return cell | digit << 8 | other << 12;
    }

    /** The digits that either branch changes, as a mask. */
    static int digits(int guess) {
        return 1 << (guess >>> 8 & 15) | 1 << (guess >>> 12);
    }

    /** Narrows a position to the branch where the guess is right. */
    public static void accept(int[] words, int at, int stride, int guess) {
        int first = at + (guess >>> 5 & 3) * stride;
        int cell = 1 << (guess & 31);
        words[first + 3 * (guess >>> 12) * stride] &= ~cell;
        place(words, first + 3 * (guess >>> 8 & 15) * stride, cell);
    }

    /** Narrows a position, whose words are adjacent, to the branch where the guess is wrong. */
    static void reject(int[] words, int at, int guess) {
        int first = at + (guess >>> 5 & 3);
        int cell = 1 << (guess & 31);
        int digit = guess >>> 8 & 15;
        words[first + 3 * digit] &= ~cell;
        if (guess >>> 12 != digit) {
            place(words, first + 3 * (guess >>> 12), cell);
        }
    }

    private static void place(int[] words, int index, int cell) {
        words[index] = (words[index] & ~Bands.rowsOf(cell)) | cell;
    }
}
