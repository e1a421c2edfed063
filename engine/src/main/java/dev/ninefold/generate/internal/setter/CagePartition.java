package dev.ninefold.generate.internal.setter;

import dev.ninefold.grid.Grid;
import dev.ninefold.internal.Permutations;
import java.util.Arrays;

/**
 * The cages of a killer while they are being cut. Cages only ever join, across a side and all its images at once, so
 * they stay connected and symmetric. A cage is named by one of its cells.
 */
final class CagePartition {
    private final GridImages images;
    private final int[] cageOf;

    /** The next cell of the same cage, round in a ring. */
    private final int[] next;

    /** For each cage, its digits. */
    private final int[] digits;

    /** Each cell is a cage of its own. */
    CagePartition(GridImages images, Grid solution) {
        this.images = images;
        cageOf = Permutations.identity(solution.layout().cellCount());
        next = cageOf.clone();
        digits = new int[cageOf.length];
        Arrays.setAll(digits, solution::allowed);
    }

    int cageOf(int cell) {
        return cageOf[cell];
    }

    int sizeOf(int cell) {
        return Integer.bitCount(digits[cageOf[cell]]);
    }

    int digitsOf(int cell) {
        return digits[cageOf[cell]];
    }

    /** The cells of a cell's cage, ascending. */
    int[] cellsOf(int cell) {
        int[] cells = new int[sizeOf(cell)];
        for (int i = 0, at = cell; i < cells.length; i++, at = next[at]) {
            cells[i] = at;
        }
        Arrays.sort(cells);
        return cells;
    }

    /** Makes one cage of some cells, which are a cage already in another partition. */
    void adopt(int[] cells) {
        for (int i = 1; i < cells.length; i++) {
            unite(cells[0], cells[i]);
        }
    }

    /** Joins the cages of two cells, unless a cage would then repeat a digit or have more than so many cells. */
    boolean tryToJoin(int cell, int other, int largest) {
        if (cageOf[cell] == cageOf[other] || !fit(cell, other, largest)) {
            return false;
        }
        if (images.moves.length == 1) {
            unite(cell, other);
            return true;
        }
        int[][] saved = {cageOf.clone(), next.clone(), digits.clone()};
        for (int[] move : images.moves) {
            if (cageOf[move[cell]] == cageOf[move[other]]) {
                continue;
            }
            if (!fit(move[cell], move[other], largest)) {
                System.arraycopy(saved[0], 0, cageOf, 0, cageOf.length);
                System.arraycopy(saved[1], 0, next, 0, next.length);
                System.arraycopy(saved[2], 0, digits, 0, digits.length);
                return false;
            }
            unite(move[cell], move[other]);
        }
        return true;
    }

    private boolean fit(int cell, int other, int largest) {
        return (digitsOf(cell) & digitsOf(other)) == 0 && sizeOf(cell) + sizeOf(other) <= largest;
    }

    private void unite(int cell, int other) {
        int cage = cageOf[cell];
        digits[cage] |= digitsOf(other);
        for (int at = other; cageOf[at] != cage; at = next[at]) {
            cageOf[at] = cage;
        }
        int after = next[cell];
        next[cell] = next[other];
        next[other] = after;
    }
}
