package dev.ninefold.grid.internal;

import dev.ninefold.grid.House;
import java.util.List;

/** The first cells of all boxes or regions are a house, as are the second cells, and so on in reading order. */
public record DisjointGroups() implements VariantDefinition {
    @Override
    public void addHouses(Plane plane, LayoutBuilder out) {
        List<int[]> boxes = out.boxes();
        for (int i = 0; i < boxes.size(); i++) {
            int place = i;
            out.addHouse(House.Kind.GROUP, plane.name("disjoint group " + (i + 1)), box -> boxes.get(box)[place]);
        }
    }

    @Override
    public boolean needsSingleGrid() {
        return true;
    }
}
