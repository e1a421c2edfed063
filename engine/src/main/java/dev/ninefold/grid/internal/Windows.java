package dev.ninefold.grid.internal;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.House;

/** Blocks of a box's proportions, one cell from the edge and from each other, are houses. */
public record Windows() implements VariantDefinition {
    @Override
    public void addHouses(Plane plane, LayoutBuilder out) {
        Box box = out.box();
        int windows = 0;
        for (int top = 1; top + box.rows() < box.size(); top += box.rows() + 1) {
            for (int left = 1; left + box.columns() < box.size(); left += box.columns() + 1) {
                windows++;
                out.addBlock(House.Kind.WINDOW, "window " + windows, plane, top, left);
            }
        }
        if (windows == 0) {
            throw new IllegalArgumentException("a grid with " + box + " boxes has no room for a window");
        }
    }
}
