package dev.ninefold.solve.internal.classic;

import static dev.ninefold.solve.internal.Bands.ALL;
import static dev.ninefold.solve.internal.Bands.FIRST_COLUMN;
import static dev.ninefold.solve.internal.Bands.NEW_SINGLES;
import static dev.ninefold.solve.internal.Bands.OPEN;
import static dev.ninefold.solve.internal.Bands.PAIRS;
import static dev.ninefold.solve.internal.Bands.ROW;
import static dev.ninefold.solve.internal.Bands.TRIADS;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.internal.Bands;
import java.util.Arrays;

/**
 * Singles and locked candidates on one position of {@link Bands}, by four rules:
 *
 * <ol>
 *   <li>A cell's only candidate leaves the rest of the row.
 *   <li>In a band, a digit takes one triad in each row and each box. Triads on no such matching lose it.
 *   <li>The same holds for the columns and boxes of a stack.
 *   <li>A digit's only cell in a row loses its other candidates.
 * </ol>
 *
 * <p>The second and third turn every single of a box or a column into one of a row. A rule that removes a candidate
 * would also remove it from any narrower position, so the rules reach the same end in whatever order they are applied.
 * That is why the lanes, which apply them in another order, stop at exactly the same positions.
 */
public final class BandPropagation {
    public static final int EVERY_DIGIT = ROW;

    /** For a band's occupied triads, with bit {@code 3 * box + row} for each: the cells of those on a matching. */
    private static final int[] MATCHED = new int[512];

    static {
        for (int first = 0; first < 3; first++) {
            for (int turn = 1; turn < 3; turn++) {
                int triads = 0;
                int cells = 0;
                for (int row = 0; row < 3; row++) {
                    int box = (first + turn * row) % 3;
                    triads |= 1 << (3 * box + row);
                    cells |= 0b111 << (3 * box + 10 * row);
                }
                for (int superset = triads; superset < 512; superset = (superset + 1) | triads) {
                    MATCHED[superset] |= cells;
                }
            }
        }
    }

    private BandPropagation() {}

    /**
     * Applies the rules until none removes anything, and returns false on a contradiction.
     *
     * @param changed a mask of the digits that have lost candidates since the position was last settled
     */
    public static boolean settle(int[] words, int at, int changed) {
        int pending = changed;
        do {
            pending = pass(words, at, pending);
        } while (pending > 0);
        if (pending < 0) {
            return false;
        }
        findPairs(words, at);
        findPairs(words, at + 1);
        findPairs(words, at + 2);
        return true;
    }

    /** Loads a puzzle at the start of an array and settles it. Returns false on a contradiction. */
    public static boolean loadAndSettle(Grid puzzle, int[] words) {
        Bands.load(puzzle, words, 0, 1);
        Arrays.fill(words, OPEN, OPEN + 3, ALL);
        return settle(words, 0, EVERY_DIGIT);
    }

    public static boolean isSolved(int[] words, int at) {
        return (words[at + OPEN] | words[at + OPEN + 1] | words[at + OPEN + 2]) == 0;
    }

    /** Returns a negative number on a contradiction, 0 when settled, and otherwise the digits to look at again. */
    private static int pass(int[] words, int at, int changed) {
        int lone0 = words[at + NEW_SINGLES];
        int lone1 = words[at + NEW_SINGLES + 1];
        int lone2 = words[at + NEW_SINGLES + 2];
        int placed0 = 0;
        int placed1 = 0;
        int placed2 = 0;

        for (int digit = 0; digit < 9; digit++) {
            int i = at + 3 * digit;
            int top = words[i];
            int middle = words[i + 1];
            int bottom = words[i + 2];
            int touched = (top & (lone0 | placed0)) | (middle & (lone1 | placed1)) | (bottom & (lone2 | placed2));
            if ((touched | (changed >>> digit & 1)) == 0) {
                continue;
            }
            top = keepSingles(top, lone0) & ~placed0;
            middle = keepSingles(middle, lone1) & ~placed1;
            bottom = keepSingles(bottom, lone2) & ~placed2;
            // Finishing with a digit here saves a quarter of the passes.
            while (true) {
                top = matchBand(top);
                middle = matchBand(middle);
                bottom = matchBand(bottom);
                int columns = columns(top) | columns(middle) << 10 | columns(bottom) << 20;
                int matched = matchStacks(columns);
                if (matched == 0) {
                    return -1;
                } else if (matched == columns) {
                    break;
                }
                top &= (matched & ROW) * FIRST_COLUMN;
                middle &= (matched >>> 10 & ROW) * FIRST_COLUMN;
                bottom &= (matched >>> 20) * FIRST_COLUMN;
            }
            words[i] = top;
            words[i + 1] = middle;
            words[i + 2] = bottom;
            placed0 |= aloneInRow(top) & words[at + OPEN];
            placed1 |= aloneInRow(middle) & words[at + OPEN + 1];
            placed2 |= aloneInRow(bottom) & words[at + OPEN + 2];
        }
        return countCandidates(words, at, placed0)
                | countCandidates(words, at + 1, placed1)
                | countCandidates(words, at + 2, placed2);
    }

    /**
     * Clears a band's newly placed cells of other digits, and counts candidates. The digits after the one that took a
     * cell have already left it, so it belongs to the last digit that has it.
     */
    private static int countCandidates(int[] words, int at, int placed) {
        int once = 0;
        int twice = 0;
        int changed = 0;
        for (int digit = 8; digit >= 0; digit--) {
            int word = words[at + 3 * digit];
            int shared = word & once;
            words[at + 3 * digit] = word ^ (shared & placed);
            changed = 2 * changed + (-(shared & placed) >>> 31);
            twice |= shared;
            once |= word;
        }
        int open = words[at + OPEN] & ~placed;
        int singles = open & ~twice;
        words[at + NEW_SINGLES] = singles;
        words[at + OPEN] = open;
        // New singles ask for another pass, with a bit that names no digit.
        return once == ALL ? changed | (-singles >>> 31 << 9) : -1;
    }

    private static void findPairs(int[] words, int at) {
        int once = 0;
        int twice = 0;
        int thrice = 0;
        for (int digit = 0; digit < 9; digit++) {
            int word = words[at + 3 * digit];
            thrice |= twice & word;
            twice |= once & word;
            once |= word;
        }
        words[at + PAIRS] = twice & ~thrice;
    }

    /** Of two new singles in a row only the first keeps the digit, which leaves the other empty: a contradiction. */
    private static int keepSingles(int word, int singles) {
        int own = word & singles;
        return word & (~Bands.rowsOf(own) | (own & ~(own + ALL)));
    }

    private static int matchBand(int word) {
        int triads = (word | word >>> 1 | word >>> 2) & TRIADS;
        return word & MATCHED[(triads | triads >>> 9 | triads >>> 18) & ROW];
    }

    private static int columns(int word) {
        return (word | word >>> 10 | word >>> 20) & ROW;
    }

    /** Each band's columns stand as a row. One stays if the other two bands can share the stack's other two columns. */
    private static int matchStacks(int columns) {
        int next = (columns >>> 1 & 3 * TRIADS) | (columns << 2 & 4 * TRIADS);
        int last = (columns >>> 2 & TRIADS) | (columns << 1 & 6 * TRIADS);
        return columns & nextRow((next & nextRow(last)) | (last & nextRow(next)));
    }

    private static int nextRow(int rows) {
        return (rows >>> 10 | rows << 20) & ALL;
    }

    private static int aloneInRow(int word) {
        return word & ~Bands.rowsOf(word & (word + ALL));
    }
}
