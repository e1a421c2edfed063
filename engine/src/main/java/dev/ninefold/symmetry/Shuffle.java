package dev.ninefold.symmetry;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.internal.SeededRandom;

/**
 * Disguises a puzzle on any layout: relabels its digits, and moves its lines in a way that the layout's houses allow. A
 * jigsaw is turned or mirrored together with its regions.
 *
 * <p>The result depends only on the grid, the seed and the index, on every machine and JDK. The index, such as a
 * puzzle's place in its file, lets one seed shuffle each of many puzzles differently.
 */
public final class Shuffle {
    private Shuffle() {}

    /** A random equivalent of a grid, with its marks carried along. */
    public static Grid of(Grid grid, long seed, long index) {
        return mapping(grid.layout(), seed, index).apply(grid);
    }

    /** The mapping that {@link #of} applies, for taking a solution along with its puzzle or for going back. */
    public static Mapping mapping(Layout layout, long seed, long index) {
        SeededRandom random = new SeededRandom(seed, index);
        int[] order = random.permutation(layout.size());
        int[] digits = new int[order.length + 1];
        for (int i = 0; i < order.length; i++) {
            digits[i + 1] = order[i] + 1;
        }
        int[] cells =
                layout.tables(LinePermutations.class, LinePermutations::new).random(random);
        return new Mapping(layout, withRegionsMoved(layout, cells), cells, digits);
    }

    private static Layout withRegionsMoved(Layout layout, int[] cells) {
        Shape shape = layout.shape();
        String regions = shape.regions();
        if (regions == null) {
            return layout;
        }
        char[] moved = new char[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            moved[cells[cell]] = regions.charAt(cell);
        }
        return Layout.of(new Shape(shape.variants(), shape.box(), new String(moved)));
    }
}
