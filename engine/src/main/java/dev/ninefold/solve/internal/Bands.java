package dev.ninefold.solve.internal;

import dev.ninefold.grid.Grid;
import java.util.Arrays;

/**
 * A classic grid as bits, shared by the scalar search and the lanes. A band is three rows, and a set of its cells is
 * one int. The guard bit above each row catches the carry of an addition, so three rows are tested at once.
 *
 * <pre>
 *  29 28 ........ 20  19 18 ........ 10  9  8 ......... 0
 *   g  ccc bbb aaa     g  ccc bbb aaa    g  ccc bbb aaa      aaa: the row's triad in the band's first box
 *      third row          second row        first row
 * </pre>
 *
 * <p>A position is {@link #SIZE} such words: where each digit may go, at {@code 3 * digit + band}, and then three sets
 * of cells that propagation keeps. Digits count from 0. The words of a position lie {@code stride} apart.
 */
public final class Bands {
    public static final int CELLS = 81;
    /** Cells that have one candidate, which has yet to be cleared from the rest of the row. */
    public static final int NEW_SINGLES = 27;
    /** Cells that are not placed. */
    public static final int OPEN = 30;
    /** Cells with exactly two candidates. */
    public static final int PAIRS = 33;

    public static final int SIZE = 36;

    public static final int ROW = 0x1ff;
    public static final int FIRST_COLUMN = 1 | 1 << 10 | 1 << 20;
    public static final int ALL = ROW * FIRST_COLUMN;
    static final int GUARDS = FIRST_COLUMN << 9;
    public static final int FIRST_BOX = 0b111 * FIRST_COLUMN;
    /** The first cell of each triad. */
    public static final int TRIADS = 0b001_001_001 * FIRST_COLUMN;

    /** A cell's value with its four bits set 16 apart, so that a row of them adds up to four bit planes. */
    private static final long[] PLANES = new long[256];

    /** Eight bits, set a byte apart. */
    private static final long[] SPREAD = new long[256];

    static {
        for (int bits = 1; bits < SPREAD.length; bits++) {
            SPREAD[bits] = SPREAD[bits >> 1] << 8 | (bits & 1);
        }
        // A byte that is no digit reads as 15.
        Arrays.fill(PLANES, 0x1_0001_0001_0001L);
        for (int value = 0; value <= 9; value++) {
            PLANES[value] = (value * 0x2000_4000_8001L) & 0x1_0001_0001_0001L;
        }
    }

    /** Writes a position as {@link Bands#load} writes a puzzle. */
    public interface Source {
        void load(int[] words, int at, int stride);
    }

    private Bands() {}

    /** Writes a puzzle's candidates and its {@link #NEW_SINGLES} cells, which are its givens. */
    public static void load(Grid puzzle, int[] words, int at, int stride) {
        load(puzzle, new byte[CELLS], words, at, stride);
    }

    /** The same, with an array of 81 bytes to work in. */
    public static void load(Grid puzzle, byte[] scratch, int[] words, int at, int stride) {
        puzzle.copyTo(scratch, 0);
        load(scratch, 0, words, at, stride);
        if (puzzle.hasMarks()) {
            applyMarks(puzzle, words, at, stride);
        }
    }

    /** The same for 81 bytes of an array. Throws {@link IllegalArgumentException} if one is not from 0 to 9. */
    public static void load(byte[] puzzle, int from, int[] words, int at, int stride) {
        // No loop here or in read: the compiler would hoist more bounds checks out of it than three turns need.
        loadBand(puzzle, from, words, at, stride);
        loadBand(puzzle, from + 27, words, at + stride, stride);
        loadBand(puzzle, from + 54, words, at + 2 * stride, stride);
    }

    private static void loadBand(byte[] puzzle, int from, int[] words, int first, int stride) {
        long bottom = planes(puzzle, from + 18);
        long top = planes(puzzle, from);
        long middle = planes(puzzle, from + 9);
        int ones = plane(top, middle, bottom, 0);
        int twos = plane(top, middle, bottom, 16);
        int fours = plane(top, middle, bottom, 32);
        int eights = plane(top, middle, bottom, 48);
        if ((eights & twos) != 0) {
            throw new IllegalArgumentException("a digit is outside 0 to 9");
        }
        int blank = ALL & ~(ones | twos | fours | eights);
        words[first + NEW_SINGLES * stride] = ALL & ~blank;
        words[first] = blank | (ones & ~(twos | fours | eights));
        words[first + 3 * stride] = blank | (twos & ~(ones | fours));
        words[first + 6 * stride] = blank | (ones & twos & ~fours);
        words[first + 9 * stride] = blank | (fours & ~(ones | twos));
        words[first + 12 * stride] = blank | (fours & ones & ~twos);
        words[first + 15 * stride] = blank | (fours & twos & ~ones);
        words[first + 18 * stride] = blank | (fours & twos & ones);
        words[first + 21 * stride] = blank | (eights & ~ones);
        words[first + 24 * stride] = blank | (eights & ones);
    }

    private static long planes(byte[] puzzle, int first) {
        return 8 * (8 * triad(puzzle, first + 6) + triad(puzzle, first + 3)) + triad(puzzle, first);
    }

    private static long triad(byte[] puzzle, int first) {
        return 2 * (2 * PLANES[puzzle[first + 2] & 0xff] + PLANES[puzzle[first + 1] & 0xff])
                + PLANES[puzzle[first] & 0xff];
    }

    private static int plane(long top, long middle, long bottom, int shift) {
        return (char) (top >>> shift) | (char) (middle >>> shift) << 10 | (char) (bottom >>> shift) << 20;
    }

    private static void applyMarks(Grid puzzle, int[] words, int at, int stride) {
        for (int cell = 0; cell < CELLS; cell++) {
            for (int barred = ROW & ~puzzle.allowed(cell); barred != 0; barred &= barred - 1) {
                words[at + (3 * Integer.numberOfTrailingZeros(barred) + cell / 27) * stride] &= ~(1 << bit(cell));
            }
        }
    }

    /** The position of a cell in its band's word. */
    public static int bit(int cell) {
        return cell % 27 / 9 * 10 + cell % 9;
    }

    /** Reads a solved position as one byte a cell. */
    public static void read(int[] words, int at, int stride, byte[] digits) {
        readBand(words, at, stride, digits, 0);
        readBand(words, at + stride, stride, digits, 27);
        readBand(words, at + 2 * stride, stride, digits, 54);
    }

    private static void readBand(int[] words, int first, int stride, byte[] digits, int to) {
        int nine = words[first + 24 * stride];
        int three = words[first + 6 * stride];
        int five = words[first + 12 * stride];
        int six = words[first + 15 * stride];
        int seven = words[first + 18 * stride];
        int ones = words[first] | three | five | seven | nine;
        int twos = words[first + 3 * stride] | three | six | seven;
        int fours = words[first + 9 * stride] | five | six | seven;
        int eights = words[first + 21 * stride] | nine;
        int ninths = (ones >>> 8 & FIRST_COLUMN)
                | (twos >>> 7 & 2 * FIRST_COLUMN)
                | (fours >>> 6 & 4 * FIRST_COLUMN)
                | (eights >>> 5 & 8 * FIRST_COLUMN);
        writeRow(digits, to + 18, eightOf(ones, twos, fours, eights, 20), ninths >>> 20);
        writeRow(digits, to, eightOf(ones, twos, fours, eights, 0), ninths);
        writeRow(digits, to + 9, eightOf(ones, twos, fours, eights, 10), ninths >>> 10);
    }

    /** The first eight cells of a row, a byte each. */
    private static long eightOf(int ones, int twos, int fours, int eights, int shift) {
        return SPREAD[ones >>> shift & 0xff]
                + 2 * SPREAD[twos >>> shift & 0xff]
                + 4 * SPREAD[fours >>> shift & 0xff]
                + 8 * SPREAD[eights >>> shift & 0xff];
    }

    /** The compiler merges the eight stores into one. */
    private static void writeRow(byte[] digits, int at, long eight, int ninth) {
        digits[at + 8] = (byte) ninth;
        digits[at] = (byte) eight;
        digits[at + 1] = (byte) (eight >> 8);
        digits[at + 2] = (byte) (eight >> 16);
        digits[at + 3] = (byte) (eight >> 24);
        digits[at + 4] = (byte) (eight >> 32);
        digits[at + 5] = (byte) (eight >> 40);
        digits[at + 6] = (byte) (eight >> 48);
        digits[at + 7] = (byte) (eight >> 56);
    }

    /** The whole of each row in which the set has a cell. */
    public static int rowsOf(int cells) {
        int guards = (cells + ALL) & GUARDS;
        return guards - (guards >>> 9);
    }
}
