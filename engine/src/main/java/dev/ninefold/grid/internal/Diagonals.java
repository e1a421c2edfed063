package dev.ninefold.grid.internal;

import dev.ninefold.grid.House;

/** One long diagonal of each grid is a house, or both are. The main one starts in the top-left corner. */
public record Diagonals(boolean main, boolean rising) implements VariantDefinition {
    @Override
    public void addHouses(Plane plane, LayoutBuilder out) {
        int last = out.box().size() - 1;
        if (main) {
            out.addHouse(House.Kind.DIAGONAL, plane.name("the main diagonal"), i -> plane.cell(i, i));
        }
        if (rising) {
            out.addHouse(House.Kind.DIAGONAL, plane.name("the rising diagonal"), i -> plane.cell(i, last - i));
        }
    }

    @Override
    public boolean needsSingleGrid() {
        return main != rising;
    }
}
