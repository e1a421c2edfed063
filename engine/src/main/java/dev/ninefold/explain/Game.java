package dev.ninefold.explain;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;

/**
 * A puzzle as a player has it.
 *
 * @param puzzle the givens. Its marks are the player's pencil marks, unless the puzzle needs them to be unique.
 * @param entries the digits that the player has written. Any in the cell of a given is ignored.
 * @param symbols how sentences write the digits
 */
public record Game(Grid puzzle, Grid entries, Symbols symbols) {
    public Game {
        if (!entries.layout().equals(puzzle.layout())) {
            throw new IllegalArgumentException("the entries are not on the puzzle's grid");
        }
        if (symbols.characters().length() < puzzle.layout().size()) {
            throw new IllegalArgumentException(
                    "the puzzle needs " + puzzle.layout().size() + " symbols");
        }
    }

    /** A game that has not begun. */
    public static Game of(Grid puzzle) {
        return new Game(puzzle, Grid.empty(puzzle.layout()), Symbols.STANDARD);
    }

    /** The same puzzle, played up to some digits and candidates, such as a {@linkplain Lesson#start lesson's start}. */
    public Game at(Grid position) {
        byte[] written = position.digits();
        int[] marks = new int[written.length];
        for (int cell = 0; cell < written.length; cell++) {
            marks[cell] = position.allowed(cell);
            written[cell] = puzzle.digit(cell) == 0 ? written[cell] : 0;
        }
        return new Game(puzzle.withMarks(marks), Grid.of(puzzle.layout(), written), symbols);
    }
}
