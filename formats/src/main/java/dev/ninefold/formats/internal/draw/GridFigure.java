package dev.ninefold.formats.internal.draw;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Symbols;
import org.jspecify.annotations.Nullable;

/**
 * A grid to be drawn.
 *
 * @param givens drawn bold, with their pencil marks
 * @param filling a solution or a player's entries, drawn lighter in the cells that the givens leave blank
 */
public record GridFigure(Grid givens, @Nullable Grid filling, Symbols symbols, boolean legend) {
    public Layout layout() {
        return givens.layout();
    }

    /** How many layers are drawn side by side, so that together they fill a square. */
    int layersAcross() {
        return (int) Math.ceil(Math.sqrt(layout().layers()));
    }

    public boolean isGiven(int cell) {
        return givens.digit(cell) != 0;
    }

    /** The cell's symbol, or nothing. */
    public String text(int cell) {
        int digit = isGiven(cell) || filling == null ? givens.digit(cell) : filling.digit(cell);
        return digit == 0 ? "" : symbol(digit);
    }

    public String symbol(int digit) {
        return String.valueOf(symbols.symbol(digit));
    }

    /** The pencil marks to show in a cell, with bit 0 for the digit 1. */
    public int marks(int cell) {
        return givens.hasMarks() && text(cell).isEmpty() ? givens.allowed(cell) : 0;
    }
}
