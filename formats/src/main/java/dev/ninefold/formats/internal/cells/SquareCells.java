package dev.ninefold.formats.internal.cells;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Place;

/** Where the cells of one square grid lie, for code that has only its side and no layout. */
public final class SquareCells {
    private SquareCells() {}

    public static Place place(int cell, int side) {
        return new Place(0, cell / side, cell % side);
    }

    /** The number of a cell's box, from 0. */
    public static int box(int cell, int side, Box box) {
        return cell / side / box.rows() * box.rows() + cell % side / box.columns();
    }
}
