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
    private static final int THIRD_BAND = 128;

    /**
     * Each cell's peers in the first two bands, and {@link #LOWER} further on those in the third. A cell is at its
     * {@link #slot}. Those leave out 64, where the search for a bit in an empty set ends.
     */
    private static final long[] PEERS = new long[2 * 256];

    private static final int LOWER = 256;

    static {
        for (int cell = 0; cell < Bands.CELLS; cell++) {
            int band = cell / 27;
            int column = Bands.FIRST_COLUMN << (cell % 9);
            int[] peers = {column, column, column};
            peers[band] |= Bands.rowsOf(1 << Bands.bit(cell)) | Bands.FIRST_BOX << (cell % 9 / 3 * 3);
            int at = slot(32 * band + Bands.bit(cell));
            PEERS[at] = upper(peers, 0, 1);
            PEERS[LOWER + at] = peers[2];
        }
    }

    private GuessSelection() {}

    /** Of the cells with the fewest candidates, the one with the most open peers, and its lowest digit. */
    static int choose(int[] words, int at, int stride) {
        long upperOpen = upper(words, at + OPEN * stride, stride);
        int lowerOpen = words[at + (OPEN + 2) * stride];
        long upperPairs = upper(words, at + PAIRS * stride, stride);
        int lowerPairs = words[at + (PAIRS + 2) * stride];
        if ((upperPairs | lowerPairs) == 0) {
            return chooseWithoutPairs(words, at, stride);
        }
        // Only the first eight of the upper pairs compete, and the first four of the others. Guesses are as good.
        int best = Math.max(
                bestOfFour(upperPairs, 0, upperOpen, lowerOpen),
                bestOfFour(Integer.toUnsignedLong(lowerPairs), THIRD_BAND, upperOpen, lowerOpen));
        long laterPairs = withoutFirst(withoutFirst(withoutFirst(withoutFirst(upperPairs))));
        best = Math.max(best, bestOfFour(laterPairs, 0, upperOpen, lowerOpen));
        int cell = cellOf(best);
        int digits = candidates(words, at, stride, cell);
        return of(cell, Integer.numberOfTrailingZeros(digits), 31 - Integer.numberOfLeadingZeros(digits));
    }

    /** No branch is mispredicted: a set that has run out yields a slot that is no cell and has no peers. */
    private static int bestOfFour(long cells, int firstSlot, long upperOpen, long lowerOpen) {
        int best = rank(firstSlot + Long.numberOfTrailingZeros(cells), upperOpen, lowerOpen);
        long rest = withoutFirst(cells);
        best = Math.max(best, rank(firstSlot + Long.numberOfTrailingZeros(rest), upperOpen, lowerOpen));
        rest = withoutFirst(rest);
        best = Math.max(best, rank(firstSlot + Long.numberOfTrailingZeros(rest), upperOpen, lowerOpen));
        return Math.max(best, rank(firstSlot + Long.numberOfTrailingZeros(withoutFirst(rest)), upperOpen, lowerOpen));
    }

    private static long withoutFirst(long cells) {
        return cells & (cells - 1);
    }

    private static int slot(int cell) {
        return cell + (cell & 64);
    }

    private static int cellOf(int rank) {
        return (rank & 63) | (rank & THIRD_BAND) >> 1;
    }

    private static int chooseWithoutPairs(int[] words, int at, int stride) {
        int best = 0;
        for (int band = 0; band < 3; band++) {
            for (int open = words[at + (OPEN + band) * stride]; open != 0; open &= open - 1) {
                int cell = 32 * band + Integer.numberOfTrailingZeros(open);
                int absent = 9 - Integer.bitCount(candidates(words, at, stride, cell));
                best = Math.max(
                        best,
                        absent << 16
                                | rank(
                                        slot(cell),
                                        upper(words, at + OPEN * stride, stride),
                                        words[at + (OPEN + 2) * stride]));
            }
        }
        int digit = Integer.numberOfTrailingZeros(candidates(words, at, stride, cellOf(best)));
        return of(cellOf(best), digit, digit);
    }

    private static int rank(int slot, long upperOpen, long lowerOpen) {
        return (Long.bitCount(PEERS[slot & 255] & upperOpen) + Long.bitCount(PEERS[LOWER + (slot & 255)] & lowerOpen))
                        << 8
                | slot;
    }

    private static long upper(int[] words, int at, int stride) {
        return words[at] | (long) words[at + stride] << 32;
    }

    /** The digits that a cell, given as {@code 32 * band + bit}, may hold. */
    public static int candidates(int[] words, int at, int cell) {
        return candidates(words, at, 1, cell);
    }

    private static int candidates(int[] words, int at, int stride, int cell) {
        int first = at + (cell >>> 5) * stride;
        int bit = 1 << (cell & 31);
        long digits = threeDigits(words, first + 18 * stride, stride, bit) << 6
                | threeDigits(words, first, stride, bit)
                | threeDigits(words, first + 9 * stride, stride, bit) << 3;
        return (int) (digits >>> (cell & 31));
    }

    private static long threeDigits(int[] words, int at, int stride, int bit) {
        return 4L * (words[at + 6 * stride] & bit) + (words[at] & bit) + 2L * (words[at + 3 * stride] & bit);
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
