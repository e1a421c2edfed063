package dev.ninefold.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;

/** Numbers the places that hold a cell, in reading order. */
final class Board {
    final int layers;
    final int side;
    final List<Place> places = new ArrayList<>();
    private final int[] cells;

    Board(int layers, int side, Predicate<Place> hasCell) {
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

    int cellAt(int layer, int row, int column) {
        boolean inside = layer >= 0 && layer < layers && row >= 0 && row < side && column >= 0 && column < side;
        return inside ? cells[(layer * side + row) * side + column] : -1;
    }

    String name(int cell) {
        Place place = places.get(cell);
        return (layers > 1 ? "l" + (place.layer() + 1) : "") + "r" + (place.row() + 1) + "c" + (place.column() + 1);
    }
}
