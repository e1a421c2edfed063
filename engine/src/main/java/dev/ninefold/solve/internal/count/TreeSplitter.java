package dev.ninefold.solve.internal.count;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Cancellation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/** Cuts a search tree into disjoint subtrees, by branching again and again in the one that looks largest. */
final class TreeSplitter {
    /** Children that die at once add nothing, so the number of cuts needs a bound of its own. */
    private static final int CUTS_PER_PART = 4;

    /** @param breadth the logarithm of the product of the cells' numbers of candidates, roughly */
    private record Subtree(Grid root, int breadth, int order) {}

    private final SearchTree tree;
    private final Queue<Subtree> open = new PriorityQueue<>(
            Comparator.comparingInt((Subtree subtree) -> -subtree.breadth).thenComparingInt(Subtree::order));
    private int made;

    private TreeSplitter(Grid puzzle) {
        tree = SearchTree.of(puzzle.layout());
        open.add(new Subtree(puzzle, 0, 0));
    }

    /** The puzzle, narrowed to one of at most {@code parts} subtrees. Empty if there are too few for that number. */
    static Optional<Grid> part(Grid puzzle, int part, int parts, Cancellation cancellation) {
        TreeSplitter subtrees = new TreeSplitter(puzzle);
        long cuts = (long) CUTS_PER_PART * parts;
        while (cuts > 0 && subtrees.cut(parts)) {
            cancellation.throwIfCancelled();
            cuts--;
        }
        return subtrees.open.stream()
                .sorted(Comparator.comparingInt(Subtree::order))
                .skip(part)
                .findFirst()
                .map(Subtree::root);
    }

    private boolean cut(int parts) {
        Subtree largest = open.peek();
        int cell = largest != null && tree.load(largest.root) ? tree.choose(0) : SearchTree.SOLVED;
        if (largest == null || cell == SearchTree.SOLVED) {
            return false;
        }
        List<Subtree> children = new ArrayList<>();
        for (int digits = tree.candidates(0, cell); digits != 0; digits &= digits - 1) {
            if (tree.descend(0, cell, Integer.numberOfTrailingZeros(digits))) {
                Grid child = tree.narrowed(1, largest.root);
                children.add(new Subtree(child, breadth(child), ++made));
            }
        }
        if (open.size() - 1 + children.size() > parts) {
            return false;
        }
        open.remove();
        open.addAll(children);
        return true;
    }

    private static int breadth(Grid grid) {
        int breadth = 0;
        for (int cell = 0; cell < grid.layout().cellCount(); cell++) {
            int count = Integer.bitCount(grid.allowed(cell));
            breadth += Integer.SIZE - 1 - Integer.numberOfLeadingZeros(count * count * count * count);
        }
        return breadth;
    }
}
