package dev.ninefold.grid.internal;

import dev.ninefold.grid.Sentence;
import java.util.function.IntBinaryOperator;

/**
 * One square of cells within a board: a grid, or a slice of a cube.
 *
 * @param cells the board's cell at a row and a column of the square
 * @param suffix ends the names of its houses: " of layer 2". Empty if the board is one grid.
 */
public record Plane(IntBinaryOperator cells, Sentence suffix) {
    /** The name of one of its houses. */
    Sentence name(String house) {
        return Sentence.text(house).plus(suffix);
    }

    int cell(int row, int column) {
        return cells.applyAsInt(row, column);
    }
}
