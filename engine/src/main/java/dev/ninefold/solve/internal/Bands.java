package dev.ninefold.solve.internal;

import dev.ninefold.grid.Grid;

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

    static {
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
        for (int band = 0; band < 3; band++) {
            long top = planes(puzzle, 27 * band);
            long middle = planes(puzzle, 27 * band + 9);
            long bottom = planes(puzzle, 27 * band + 18);
            int ones = plane(top, middle, bottom, 0);
            int twos = plane(top, middle, bottom, 16);
            int fours = plane(top, middle, bottom, 32);
            int eights = plane(top, middle, bottom, 48);
            int blank = ALL & ~(ones | twos | fours | eights);
            int first = at + band * stride;
            words[first] = blank | (ones & ~(twos | fours | eights));
            words[first + 3 * stride] = blank | (twos & ~(ones | fours));
            words[first + 6 * stride] = blank | (ones & twos & ~fours);
            words[first + 9 * stride] = blank | (fours & ~(ones | twos));
            words[first + 12 * stride] = blank | (fours & ones & ~twos);
            words[first + 15 * stride] = blank | (fours & twos & ~ones);
            words[first + 18 * stride] = blank | (fours & twos & ones);
            words[first + 21 * stride] = blank | (eights & ~ones);
            words[first + 24 * stride] = blank | (eights & ones);
            words[first + NEW_SINGLES * stride] = ALL & ~blank;
        }
        if (puzzle.hasMarks()) {
            applyMarks(puzzle, words, at, stride);
        }
    }

    private static long planes(Grid puzzle, int firstCell) {
        return triad(puzzle, firstCell + 6) << 6 | triad(puzzle, firstCell) | triad(puzzle, firstCell + 3) << 3;
    }

    private static long triad(Grid puzzle, int cell) {
        return 4 * PLANES[puzzle.digit(cell + 2) & 0xff]
                + 2 * PLANES[puzzle.digit(cell + 1) & 0xff]
                + PLANES[puzzle.digit(cell) & 0xff];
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
        for (int digit = 0; digit < 9; digit++) {
            int first = at + 3 * digit * stride;
            readBand(words[first], (byte) (digit + 1), digits, 0);
            readBand(words[first + stride], (byte) (digit + 1), digits, 27);
            readBand(words[first + 2 * stride], (byte) (digit + 1), digits, 54);
        }
    }

    private static void readBand(int word, byte value, byte[] digits, int firstCell) {
        digits[firstCell + Integer.numberOfTrailingZeros(word)] = value;
        digits[firstCell + 9 + Integer.numberOfTrailingZeros(word >>> 10)] = value;
        digits[firstCell + 18 + Integer.numberOfTrailingZeros(word >>> 20)] = value;
    }

    /** The whole of each row in which the set has a cell. */
    public static int rowsOf(int cells) {
        int guards = (cells + ALL) & GUARDS;
        return guards - (guards >>> 9);
    }
}
