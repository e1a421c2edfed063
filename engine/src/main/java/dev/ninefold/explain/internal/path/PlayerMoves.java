package dev.ninefold.explain.internal.path;

import dev.ninefold.explain.Game;
import dev.ninefold.grid.Grid;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** What the player of a game has done: the entries, and the pencil marks. */
record PlayerMoves(Game game) {
    /** The digit that the player has written in a cell, or 0. */
    int entry(int cell) {
        return game.puzzle().digit(cell) == 0 ? game.entries().digit(cell) : 0;
    }

    /** The givens and entries that see a cell's entry and have its digit. */
    IntStream clashing(int cell) {
        int digit = entry(cell);
        return IntStream.of(game.puzzle().layout().peers(cell))
                .filter(peer -> game.puzzle().digit(peer) == digit || entry(peer) == digit);
    }

    /** The marks with some entries taken out. What those took from the marks around them comes back. */
    int[] marksWithout(BitSet wrongEntries) {
        Grid puzzle = game.puzzle();
        int[] marks = new int[puzzle.layout().cellCount()];
        Arrays.setAll(
                marks,
                cell -> entry(cell) == 0
                        ? puzzle.allowed(cell)
                        : puzzle.layout().allDigits());
        wrongEntries.stream().forEach(cell -> {
            for (int peer : puzzle.layout().peers(cell)) {
                marks[peer] |= 1 << (entry(cell) - 1);
            }
        });
        return marks;
    }
}
