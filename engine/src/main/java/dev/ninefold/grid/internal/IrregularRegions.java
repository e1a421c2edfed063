package dev.ninefold.grid.internal;

import java.util.stream.IntStream;

/** The regions of a shape's map take the place of the boxes. */
public record IrregularRegions() implements VariantDefinition {
    @Override
    public boolean replacesBoxes() {
        return true;
    }

    @Override
    public void addHouses(Plane plane, LayoutBuilder out) {
        String map = out.regions();
        int size = out.box().size();
        if (map == null) {
            throw new IllegalArgumentException("a jigsaw needs a map of its regions");
        }
        if (map.length() != size * size) {
            throw new IllegalArgumentException(
                    "the map of regions has " + map.length() + " cells, expected " + size * size);
        }
        for (int symbol : map.chars().distinct().sorted().toArray()) {
            int[] cells = IntStream.range(0, map.length())
                    .filter(cell -> map.charAt(cell) == symbol)
                    .toArray();
            String name = "region " + (char) symbol;
            if (cells.length != size) {
                throw new IllegalArgumentException(name + " has " + cells.length + " cells, expected " + size);
            }
            out.addRegion(name, cells);
        }
    }
}
