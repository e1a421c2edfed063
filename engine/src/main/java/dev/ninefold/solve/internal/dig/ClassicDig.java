package dev.ninefold.solve.internal.dig;

import static dev.ninefold.solve.internal.Bands.ALL;
import static dev.ninefold.solve.internal.Bands.FIRST_BOX;
import static dev.ninefold.solve.internal.Bands.FIRST_COLUMN;
import static dev.ninefold.solve.internal.Bands.ROW;
import static dev.ninefold.solve.internal.Bands.TRIADS;

import dev.ninefold.solve.internal.Bands;

/** A classic {@link Dig} under way, with its givens as {@link Bands}, so that a question is loaded in a few steps. */
final class ClassicDig implements Bands.Source {
    private static final int[] BITS = new int[Bands.CELLS];

    static {
        for (int cell = 0; cell < Bands.CELLS; cell++) {
            BITS[cell] = 1 << Bands.bit(cell);
        }
    }

    final Dig dig;

    /** The givens of each digit, at {@code 3 * digit + band}. */
    private final int[] givens = new int[27];

    private final int[] blanks = {ALL, ALL, ALL};
    private int cell;

    ClassicDig(Dig dig) {
        this.dig = dig;
        for (int each = 0; each < Bands.CELLS; each++) {
            if (dig.givens[each] != 0) {
                give(each);
            }
        }
    }

    /** Moves on to the next question that takes a search. Returns false when the dig is done. */
    boolean advance() {
        for (cell = dig.removeNext(); cell >= 0; cell = dig.removeNext()) {
            givens[word(cell)] &= ~BITS[cell];
            blanks[cell / 27] |= BITS[cell];
            if (!isHiddenSingle()) {
                return true;
            }
        }
        return false;
    }

    /** Writes the question: the givens that are left, and another digit in the cell that was last removed. */
    @Override
    public void load(int[] words, int at, int stride) {
        int top = blanks[0];
        int middle = blanks[1];
        int bottom = blanks[2];
        for (int word = 0; word < 27; word += 3) {
            words[at + word * stride] = top | givens[word];
            words[at + (word + 1) * stride] = middle | givens[word + 1];
            words[at + (word + 2) * stride] = bottom | givens[word + 2];
        }
        words[at + Bands.NEW_SINGLES * stride] = ALL & ~top;
        words[at + (Bands.NEW_SINGLES + 1) * stride] = ALL & ~middle;
        words[at + (Bands.NEW_SINGLES + 2) * stride] = ALL & ~bottom;
        words[at + word(cell) * stride] &= ~BITS[cell];
    }

    /** Restores the given, since the question has a solution. */
    void putBack() {
        for (int each : dig.putBack(false)) {
            give(each);
        }
    }

    private void give(int each) {
        givens[word(each)] |= BITS[each];
        blanks[each / 27] &= ~BITS[each];
    }

    private int word(int each) {
        return 3 * (dig.solution.digit(each) - 1) + each / 27;
    }

    /** Half of all removed cells are the only place for their digit in a house, which needs no search to see. */
    private boolean isHiddenSingle() {
        int band = cell / 27;
        int first = word(cell) - band;
        int all = givens[first] | givens[first + 1] | givens[first + 2];
        int columns = ((all | all >>> 10 | all >>> 20) & ROW) * FIRST_COLUMN;
        int others = places(first, band) & ~columns & ~BITS[cell];
        int column = cell % 9;
        int elsewhere = places(first, (band + 1) % 3) | places(first, (band + 2) % 3);
        return (others & FIRST_BOX << (column / 3 * 3)) == 0
                || (others & Bands.rowsOf(BITS[cell])) == 0
                || ((others | elsewhere) & FIRST_COLUMN << column) == 0;
    }

    /** A band's blanks that share no row or box with a given of one digit. */
    private int places(int first, int band) {
        int given = givens[first + band];
        int triads = (given | given >>> 1 | given >>> 2) & TRIADS;
        int boxes = ((triads | triads >>> 10 | triads >>> 20) & ROW) * FIRST_BOX;
        return blanks[band] & ~(boxes | Bands.rowsOf(given));
    }
}
