package dev.ninefold.formats.internal.draw;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Symbols;
import org.jspecify.annotations.Nullable;

/**
 * A grid to be drawn.
 *
 * @param givens drawn bold, with their pencil marks
 * @param written a solution or a player's entries, drawn lighter in the cells that the givens leave blank
 */
public record Figure(Grid givens, @Nullable Grid written, Symbols symbols, boolean legend) {
    public Layout layout() {
        return givens.layout();
    }

    /** The layers stand in a square. */
    int layersAcross() {
        return (int) Math.ceil(Math.sqrt(layout().layers()));
    }

    boolean isGiven(int cell) {
        return givens.digit(cell) != 0;
    }

    /** The cell's symbol, or nothing. */
    String text(int cell) {
        int digit = isGiven(cell) || written == null ? givens.digit(cell) : written.digit(cell);
        return digit == 0 ? "" : symbol(digit);
    }

    String symbol(int digit) {
        return String.valueOf(symbols.symbol(digit));
    }

    /** The pencil marks to show in a cell, with bit 0 for the digit 1. */
    int marks(int cell) {
        return givens.hasMarks() && text(cell).isEmpty() ? givens.allowed(cell) : 0;
    }
}
