package dev.ninefold.grid.internal;

import dev.ninefold.grid.House;

/** Both long diagonals of each grid are houses. */
public record Diagonals() implements VariantDefinition {
    @Override
    public void addHouses(Plane plane, LayoutBuilder out) {
        int last = out.box().size() - 1;
        out.addHouse(House.Kind.DIAGONAL, plane.name("the main diagonal"), i -> plane.cell(i, i));
        out.addHouse(House.Kind.DIAGONAL, plane.name("the rising diagonal"), i -> plane.cell(i, last - i));
    }
}
