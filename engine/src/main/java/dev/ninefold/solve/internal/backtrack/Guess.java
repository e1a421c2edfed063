package dev.ninefold.solve.internal.backtrack;

/** A split of a position into cases that share no solution. In each, the same cells keep only the digits of a mask. */
final class Guess {
    static final int MOST_CASES = 3;

    final int[] masks = new int[MOST_CASES];
    private final int[] oneCell = new int[1];

    int[] cells = oneCell;
    int cases;

    /** A cell has a digit, given as a mask, or it has not. */
    void ofDigit(int cell, int digit) {
        oneCell[0] = cell;
        cells = oneCell;
        masks[0] = digit;
        masks[1] = ~digit;
        cases = 2;
    }
}
