package dev.ninefold.solve.internal.count;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.internal.Search;
import dev.ninefold.solve.internal.cdcl.GeneralSearch;

/**
 * Counts a great many solutions without visiting each. Different ways to fill one part of a grid often leave the same
 * candidates in the rest, and the rest is then counted once. A step is one guess.
 */
final class MemoizedCounter {
    /**
     * After this many guesses without a solution, the learning search gets as many to show that a position has none.
     */
    private static final int FRUITLESS_GUESSES = 2048;

    private final Grid puzzle;
    private final long limit;
    private final Budget budget;
    private final SearchTree tree;
    private final CountCache cache;
    private final long[][] entries;
    private long solutions;
    private long guesses;
    private long guessesAtLastSolution;

    private MemoizedCounter(Grid puzzle, long limit, Budget budget) {
        this.puzzle = puzzle;
        this.limit = limit;
        this.budget = budget;
        Layout layout = puzzle.layout();
        tree = SearchTree.of(layout);
        cache = new CountCache(layout.size(), layout.cellCount());
        entries = new long[layout.cellCount()][0];
    }

    /**
     * Larger grids and cubes are too hard to fill without learning, even where solutions abound. Under rules, what is
     * left to count depends on more than the open cells, and digits cannot be relabelled.
     */
    static boolean suits(Layout layout) {
        return layout.size() <= 9 && layout.layers() == 1 && !layout.hasRules();
    }

    static Search.Tally count(Grid puzzle, long limit, Budget budget) {
        MemoizedCounter counter = new MemoizedCounter(puzzle, limit, budget);
        boolean whole = !counter.tree.load(puzzle) || counter.visit(0);
        return new Search.Tally(counter.solutions, !whole && counter.solutions < limit);
    }

    /** Adds the solutions of a position. Returns false if the limit or the budget stopped it. */
    private boolean visit(int depth) {
        int cell = tree.choose(depth);
        if (cell == SearchTree.SOLVED) {
            return add(1);
        }
        if (entries[depth].length == 0) {
            entries[depth] = cache.newEntry();
        }
        long count = cache.find(tree, depth, entries[depth]);
        if (count != CountCache.UNKNOWN) {
            return count == 0 || add(count);
        }
        budget.cancellation().throwIfCancelled();
        long solutionsBefore = solutions;
        long guessesBefore = guesses;
        for (int digits = tree.candidates(depth, cell); digits != 0; digits &= digits - 1) {
            boolean isLast = (digits & (digits - 1)) == 0;
            if (!isLast && ++guesses > budget.maxSteps()) {
                return false;
            }
            if (guesses - guessesAtLastSolution > FRUITLESS_GUESSES
                    && solutions == solutionsBefore
                    && isRefuted(depth)) {
                break;
            }
            if (tree.descend(depth, cell, Integer.numberOfTrailingZeros(digits)) && !visit(depth + 1)) {
                return false;
            }
        }
        cache.store(entries[depth], solutions - solutionsBefore, guesses - guessesBefore);
        return true;
    }

    private boolean add(long count) {
        solutions += Math.min(count, limit - solutions);
        guessesAtLastSolution = guesses;
        return solutions < limit;
    }

    /**
     * The count of fruitless guesses is reset only if this fails, so after a refutation the position above is tried
     * too.
     */
    private boolean isRefuted(int depth) {
        Search.Tally tally = new GeneralSearch(puzzle.layout())
                .run(
                        tree.narrowed(depth, puzzle),
                        1,
                        new Budget(FRUITLESS_GUESSES, budget.cancellation()),
                        (_, _) -> {});
        if (tally.solutions() == 0 && !tally.gaveUp()) {
            return true;
        }
        guessesAtLastSolution = guesses;
        return false;
    }
}
