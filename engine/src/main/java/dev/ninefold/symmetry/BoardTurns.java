package dev.ninefold.symmetry;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.internal.Permutations;
import dev.ninefold.internal.SeededRandom;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The eight turns and reflections of a single grid, with its regions and rules travelling along. No other move keeps
 * neighbours together. A turn's number has a bit each for transposing, reversing the rows and reversing the columns.
 */
final class BoardTurns {
    private static final int TURNS = 8;
    private static final int TRANSPOSE = 1;
    private static final int REVERSE_ROWS = 2;
    private static final int REVERSE_COLUMNS = 4;

    private BoardTurns() {}

    /** Where each cell goes under a random one of the turns that every house and rule survives. */
    static int[] random(Layout layout, SeededRandom random) {
        if (ActiveRule.of(layout).stream().allMatch(ActiveRule::survivesTurning)) {
            for (int turn : random.permutation(TURNS)) {
                if (keepsHouses(layout, turn)) {
                    return cellsUnder(layout, turn);
                }
            }
        }
        return Permutations.identity(layout.cellCount());
    }

    /** The layout whose regions and rules lie where their cells have gone. */
    static Layout moved(Layout layout, int[] cells) {
        if (layout.rules().isEmpty()) {
            return withRegionsMoved(layout, cells);
        }
        List<Rule> rules = layout.rules().stream()
                .map(rule -> new Rule(
                        rule.name(),
                        rule.cells().stream()
                                .map(place -> layout.place(cells[layout.cellAt(0, place.row(), place.column())]))
                                .toList(),
                        rule.values()))
                .toList();
        return withRegionsMoved(layout.base(), cells).withRules(rules);
    }

    private static Layout withRegionsMoved(Layout base, int[] cells) {
        Shape shape = base.shape();
        String regions = shape.regions();
        if (regions == null) {
            return base;
        }
        char[] moved = new char[cells.length];
        for (int cell = 0; cell < cells.length; cell++) {
            moved[cells[cell]] = regions.charAt(cell);
        }
        return Layout.of(new Shape(shape.variants(), shape.box(), new String(moved)));
    }

    private static boolean keepsHouses(Layout layout, int turn) {
        Box box = layout.shape().box();
        // Where rows stand in for boxes, transposing keeps the houses, but not the walls that cut a line.
        if ((turn & TRANSPOSE) != 0 && layout.shape().regions() == null && box.rows() != box.columns()) {
            return false;
        }
        int[] cells = cellsUnder(layout, turn);
        return houses(layout, cells)
                .equals(houses(withRegionsMoved(layout.base(), cells), Permutations.identity(cells.length)));
    }

    private static Set<BitSet> houses(Layout layout, int[] cells) {
        return layout.houses().stream()
                .map(house -> Arrays.stream(house.cells())
                        .map(cell -> cells[cell])
                        .collect(BitSet::new, BitSet::set, BitSet::or))
                .collect(Collectors.toSet());
    }

    private static int[] cellsUnder(Layout layout, int turn) {
        int last = layout.side() - 1;
        int[] cells = new int[layout.cellCount()];
        for (int cell = 0; cell < cells.length; cell++) {
            Place place = layout.place(cell);
            int row = (turn & REVERSE_ROWS) == 0 ? place.row() : last - place.row();
            int column = (turn & REVERSE_COLUMNS) == 0 ? place.column() : last - place.column();
            cells[cell] = (turn & TRANSPOSE) == 0 ? layout.cellAt(0, row, column) : layout.cellAt(0, column, row);
        }
        return cells;
    }
}
