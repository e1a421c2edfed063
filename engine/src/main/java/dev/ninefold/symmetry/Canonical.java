package dev.ninefold.symmetry;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;

/**
 * One representative for all the ways to write a classic grid, whether it has one solution, many, none, or givens that
 * clash.
 *
 * <p>Two grids are equivalent if one becomes the other by relabelling digits, reordering bands, stacks, the rows of a
 * band and the columns of a stack, and transposing. The canonical form is the equivalent grid whose 81 cells, read row
 * by row with a blank as 0, make the smallest number.
 */
public final class Canonical {
    /** The version of the definition above. Keys made under the same version can be compared. */
    public static final int VERSION;

    static {
        // Not a constant, which a compiler would copy into programs that go on to run with later releases.
        VERSION = 1;
    }

    private Canonical() {}

    /** Whether a layout has a canonical form. Only the classic one does. */
    public static boolean supports(Layout layout) {
        return layout.isClassic();
    }

    /**
     * The canonical form of a grid.
     *
     * @throws IllegalArgumentException if the layout is not {@linkplain #supports supported}, or if the grid has marks:
     *     ignoring them would give different puzzles one key. Pass {@link Grid#withoutMarks()} for the key of the
     *     givens.
     */
    public static Grid of(Grid grid) {
        return mapping(grid).apply(grid);
    }

    /**
     * A mapping that takes a grid to its canonical form. Where several do, it is always the same one for that grid.
     *
     * @throws IllegalArgumentException as {@link #of} does
     */
    public static Mapping mapping(Grid grid) {
        Layout layout = grid.layout();
        layout.requireOnlyHouses("the canonical form");
        if (!supports(layout)) {
            throw new IllegalArgumentException("only classic 9x9 puzzles have a canonical form, and this is " + layout);
        }
        if (grid.hasMarks()) {
            throw new IllegalArgumentException("a grid with candidates has no canonical form; give only its digits");
        }
        return new CanonicalFormSearch(grid).find();
    }
}
