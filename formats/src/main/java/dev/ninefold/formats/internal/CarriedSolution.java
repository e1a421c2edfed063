package dev.ninefold.formats.internal;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import java.util.Optional;

/** Finds a solution among the fields that came with a puzzle. A field's name proves nothing, so each is checked. */
public final class CarriedSolution {
    private CarriedSolution() {}

    /** The first carried field that completes the entry's puzzle by its rules. */
    public static Optional<Grid> of(Entry entry) {
        if (entry.content() instanceof Content.Puzzle puzzle) {
            for (Value value : entry.notes().carried().values().values()) {
                if (value instanceof Value.Text(String text)) {
                    Optional<Grid> solution =
                            completing(puzzle.givens(), text, entry.notes().symbols());
                    if (solution.isPresent()) {
                        return solution;
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Grid> completing(Grid puzzle, String text, Symbols symbols) {
        if (text.length() != puzzle.layout().cellCount()) {
            return Optional.empty();
        }
        byte[] digits = new byte[text.length()];
        for (int cell = 0; cell < digits.length; cell++) {
            int digit = symbols.digit(text.charAt(cell));
            if (digit == 0 || (puzzle.allowed(cell) >> (digit - 1) & 1) == 0) {
                return Optional.empty();
            }
            digits[cell] = (byte) digit;
        }
        return Optional.of(Grid.of(puzzle.layout(), digits))
                .filter(grid -> grid.clashes().isEmpty());
    }
}
