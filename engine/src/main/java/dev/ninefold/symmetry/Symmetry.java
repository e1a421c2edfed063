package dev.ninefold.symmetry;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A symmetry of the pattern that a puzzle's givens make, whatever their digits. It acts on the whole board as drawn,
 * and on each layer of a cube alike.
 */
public enum Symmetry {
    NONE,
    /** A half turn. */
    ROTATE180,
    /** A quarter turn. */
    ROTATE90,
    /** Left to right. */
    MIRROR,
    /** Top to bottom. */
    FLIP,
    /** In the diagonal from the top left. */
    DIAGONAL,
    /** Every turn and reflection of the square. */
    DIHEDRAL;

    /** The first that holds of dihedral, rotate90, rotate180, mirror, flip, diagonal and none. */
    public static Symmetry strongest(Grid grid) {
        return Stream.of(DIHEDRAL, ROTATE90, ROTATE180, MIRROR, FLIP, DIAGONAL)
                .filter(symmetry -> symmetry.holdsFor(grid))
                .findFirst()
                .orElse(NONE);
    }

    /** Whether the board itself has this symmetry. Only one with gaps can lack it. */
    public boolean fits(Layout layout) {
        if (layout.cellCount() == layout.layers() * layout.side() * layout.side()) {
            return true;
        }
        return IntStream.range(0, layout.cellCount())
                .flatMap(cell -> IntStream.of(images(layout, cell)))
                .allMatch(image -> image >= 0);
    }

    /** Whether a grid's givens have this symmetry, and perhaps others too. */
    public boolean holdsFor(Grid grid) {
        Layout layout = grid.layout();

        for (int cell = 0; cell < layout.cellCount(); cell++) {
            if (grid.digit(cell) != 0) {
                for (int image : images(layout, cell)) {
                    if (image < 0 || grid.digit(image) == 0) {
                        return false;
                    }
                }
            }
        }
        return fits(layout);
    }

    /**
     * The groups of cells that are given or blank together. Each cell is in one; the groups, and the cells in each,
     * ascend. The arrays are the caller's to keep.
     *
     * @throws IllegalArgumentException unless it {@linkplain #fits fits} the board
     */
    public List<int[]> orbits(Layout layout) {
        if (!fits(layout)) {
            throw new IllegalArgumentException("the board of " + layout + " has no " + this + " symmetry");
        }
        List<int[]> orbits = new ArrayList<>();
        BitSet seen = new BitSet();
        for (int cell = 0; cell < layout.cellCount(); cell = seen.nextClearBit(cell)) {
            BitSet orbit = new BitSet();
            collect(layout, cell, orbit);
            seen.or(orbit);
            orbits.add(orbit.stream().toArray());
        }
        return orbits;
    }

    private void collect(Layout layout, int cell, BitSet orbit) {
        if (!orbit.get(cell)) {
            orbit.set(cell);
            for (int image : images(layout, cell)) {
                collect(layout, image, orbit);
            }
        }
    }

    /** Where a cell goes under the moves that, repeated, make up this symmetry. */
    private int[] images(Layout layout, int cell) {
        Place place = layout.place(cell);
        int layer = place.layer();
        int row = place.row();
        int column = place.column();
        int last = layout.side() - 1;
        return switch (this) {
            case NONE -> new int[0];
            case ROTATE180 -> new int[] {layout.cellAt(layer, last - row, last - column)};
            case ROTATE90 -> new int[] {layout.cellAt(layer, column, last - row)};
            case MIRROR -> new int[] {layout.cellAt(layer, row, last - column)};
            case FLIP -> new int[] {layout.cellAt(layer, last - row, column)};
            case DIAGONAL -> new int[] {layout.cellAt(layer, column, row)};
            case DIHEDRAL -> new int[] {layout.cellAt(layer, column, row), layout.cellAt(layer, last - row, column)};
        };
    }

    /** The name used in flags and records. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
