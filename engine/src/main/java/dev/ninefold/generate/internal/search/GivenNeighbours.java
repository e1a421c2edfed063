package dev.ninefold.generate.internal.search;

import dev.ninefold.grid.Grid;

/** Counts a classic puzzle's givens that lie close together, which tells whether rare puzzles are likely near it. */
final class GivenNeighbours {

    private GivenNeighbours() {}

    /** The other givens that share both a box and a line with a cell. The hardest puzzles have next to none. */
    static int neighbours(Grid puzzle, int cell) {
        int count = 0;
        for (int turn = 1; turn < 3; turn++) {
            int inRow = cell / 3 * 3 + (cell + turn) % 3;
            int inColumn = cell / 27 * 27 + (cell + 9 * turn) % 27;
            count += Integer.signum(puzzle.digit(inRow)) + Integer.signum(puzzle.digit(inColumn));
        }
        return count;
    }

    /** The pairs of givens that are {@link #neighbours}. */
    static int neighbourPairs(Grid puzzle) {
        int ends = 0;
        for (int cell = 0; cell < puzzle.layout().cellCount(); cell++) {
            ends += puzzle.digit(cell) == 0 ? 0 : neighbours(puzzle, cell);
        }
        return ends / 2;
    }
}
