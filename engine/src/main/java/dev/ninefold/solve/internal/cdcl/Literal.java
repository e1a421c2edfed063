package dev.ninefold.solve.internal.cdcl;

/**
 * What the general search can know about a candidate, as an int: that it is placed, or that it is removed.
 *
 * <pre>
 *  ... 6   5        4 ... 0
 *   cell   removed  digit, from 0
 * </pre>
 *
 * <p>A set of literals is therefore two masks a cell: {@code literal >> 5} picks the mask, and Java's shifts use only
 * the low five bits of their distance, so {@code 1 << literal} picks the bit.
 */
final class Literal {
    static final int REMOVED = 32;
    static final int PER_CELL = 64;
    static final int NONE = -1;

    private Literal() {}

    static int placed(int cell, int digit) {
        return cell << 6 | digit;
    }

    static int removed(int cell, int digit) {
        return cell << 6 | REMOVED | digit;
    }

    static int opposite(int literal) {
        return literal ^ REMOVED;
    }

    static boolean isRemoval(int literal) {
        return (literal & REMOVED) != 0;
    }

    static int cell(int literal) {
        return literal >> 6;
    }

    static int digit(int literal) {
        return literal & 31;
    }
}
