package dev.ninefold.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** The places that hold a cell, numbered in reading order. A board is square, and may have gaps or several layers. */
public final class Board {
    private final int layers;
    private final int side;
    private final List<Place> places = new ArrayList<>();
    private final int[] cells;

    /** Throws {@link IllegalArgumentException} for a side above 26, since a legend gives each column a letter. */
    public Board(int layers, int side, Predicate<Place> hasCell) {
        if (side > 'Z' - 'A' + 1) {
            throw new IllegalArgumentException("a board cannot have more columns than there are letters");
        }
        this.layers = layers;
        this.side = side;
        cells = new int[layers * side * side];
        Arrays.fill(cells, -1);
        for (int i = 0; i < cells.length; i++) {
            Place place = new Place(i / (side * side), i / side % side, i % side);
            if (hasCell.test(place)) {
                cells[i] = places.size();
                places.add(place);
            }
        }
    }

    /** More than one only for a cube. */
    public int layers() {
        return layers;
    }

    /** The height and width of a layer, in places. */
    public int side() {
        return side;
    }

    public int cellCount() {
        return places.size();
    }

    public Place place(int cell) {
        return places.get(cell);
    }

    /** The cell at a place, or -1 in a gap or off the board. */
    public int cellAt(int layer, int row, int column) {
        boolean inside = layer >= 0 && layer < layers && row >= 0 && row < side && column >= 0 && column < side;
        return inside ? cells[(layer * side + row) * side + column] : -1;
    }
}
