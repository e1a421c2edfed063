package dev.ninefold.grid.internal;

import dev.ninefold.grid.Board;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Sentence;
import java.util.Optional;

/**
 * Nine layers, in which every axis-parallel slice is a Sudoku.
 *
 * @param diagonalPlanes whether the six diagonal planes also have no repeat in their rows and columns
 */
public record Cube(boolean diagonalPlanes) implements VariantDefinition {
    private static final int SIZE = 9;
    private static final Board BOARD = new Board(SIZE, SIZE, _ -> true);

    @Override
    public Optional<Board> board() {
        return Optional.of(BOARD);
    }

    @Override
    public void addGrids(LayoutBuilder out) {
        for (int i = 0; i < SIZE; i++) {
            int layer = i;
            out.addGrid(
                    new Plane((row, column) -> BOARD.cellAt(layer, row, column), Sentence.text(" of layer " + (i + 1))),
                    new Place(layer, 0, 0));
        }
        for (int i = 0; i < SIZE * SIZE; i++) {
            int row = i / SIZE;
            int column = i % SIZE;
            Sentence name = Sentence.of(
                    new Sentence.Text("the pillar through "), new Sentence.Cell(new Place(0, row, column), false));
            out.addHouse(House.Kind.PILLAR, name, layer -> BOARD.cellAt(layer, row, column));
        }
        for (int i = 0; i < SIZE; i++) {
            int slice = i;
            out.addBoxesAndVariantHouses(new Plane(
                    (layer, column) -> BOARD.cellAt(layer, slice, column),
                    Sentence.text(" of the slice through row " + (i + 1))));
            out.addBoxesAndVariantHouses(new Plane(
                    (layer, row) -> BOARD.cellAt(layer, row, slice),
                    Sentence.of(new Sentence.Text(" of the slice through column "), new Sentence.Column(i))));
        }
    }

    /** The lines of the diagonal planes are lines that the cube has already, and the diagonals of its slices. */
    @Override
    public void addHouses(Plane plane, LayoutBuilder out) {
        if (diagonalPlanes) {
            new Diagonals(true, true).addHouses(plane, out);
        }
    }

    @Override
    public Optional<String> conflictWith(VariantDefinition other, String name, String otherName) {
        return Optional.of("a cube combines with no other variant");
    }
}
