package dev.ninefold.solve.internal.count;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import java.util.ArrayList;
import java.util.List;

/** Visits the whole of the tree that estimates probe and counts split. */
public final class TreeWalk {
    private TreeWalk() {}

    public static List<Grid> solutions(Grid puzzle) {
        SearchTree tree = SearchTree.of(puzzle.layout());
        List<Grid> found = new ArrayList<>();
        if (tree.load(puzzle)) {
            walk(tree, 0, puzzle.layout(), found);
        }
        return found;
    }

    private static void walk(SearchTree tree, int depth, Layout layout, List<Grid> found) {
        int cell = tree.choose(depth);
        if (cell == SearchTree.SOLVED) {
            byte[] digits = new byte[layout.cellCount()];
            for (int i = 0; i < digits.length; i++) {
                digits[i] = (byte) (1 + Integer.numberOfTrailingZeros(tree.candidates(depth, i)));
            }
            found.add(Grid.of(layout, digits));
            return;
        }
        for (int rest = tree.candidates(depth, cell); rest != 0; rest &= rest - 1) {
            if (tree.descend(depth, cell, Integer.numberOfTrailingZeros(rest))) {
                walk(tree, depth + 1, layout, found);
            }
        }
    }
}
