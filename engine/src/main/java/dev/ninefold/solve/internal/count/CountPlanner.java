package dev.ninefold.solve.internal.count;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.Search;
import dev.ninefold.solve.internal.cdcl.GeneralSearch;
import dev.ninefold.solve.internal.classic.ClassicSearch;
import java.util.Optional;

/**
 * Chooses how to count a puzzle that has many solutions, and into how many parts to split the work. Both choices depend
 * on the puzzle alone, so parts that run on different machines fit together. Costs are in about nanoseconds.
 */
public final class CountPlanner {

    private static final int MAX_PARTS = 1024;
    private static final double SHORT_COST = 1e8;

    /** The number of parts and their length both grow with the square root of the cost, from parts of this cost. */
    private static final double SMALLEST_PART = 4e6;

    private static final double COST_PER_SOLUTION = 200;

    /** Each part may count up to the limit, so a count that will reach it this many times over is left whole. */
    private static final double WORST_WASTE = 4;

    /** A first look stops at this many solutions. It and the probes get guesses worth so many cells in all. */
    private static final int SURVEY_SOLUTIONS = 64;

    private static final int SURVEY_CELLS = 400_000;

    private final Grid puzzle;
    private final Optional<BandProductCounter> product;

    public CountPlanner(Grid puzzle) {
        this.puzzle = puzzle;
        // Marks can leave many partitions and few solutions, and a search is then quicker.
        product = product(puzzle)
                .filter(bands -> bands.cost() < SHORT_COST || bands.cost() < COST_PER_SOLUTION * forecast(puzzle));
    }

    private static Optional<BandProductCounter> product(Grid puzzle) {
        if (!puzzle.layout().isClassic()) {
            return Optional.empty();
        }
        SearchTree tree = SearchTree.of(puzzle.layout());
        return tree.load(puzzle) ? Optional.of(BandProductCounter.of(tree.narrowed(0, puzzle))) : Optional.empty();
    }

    /** Whether the layout has a quicker way than meeting each solution. */
    public static boolean isQuicker(Layout layout) {
        return MemoizedCounter.suits(layout);
    }

    public static int parts(Grid puzzle, long limit, Cancellation cancellation) {
        Layout layout = puzzle.layout();
        Search search = layout.isClassic() ? new ClassicSearch() : new GeneralSearch(layout);
        Budget brief = new Budget(SURVEY_CELLS / layout.cellCount(), cancellation);
        if (search.run(puzzle, SURVEY_SOLUTIONS, brief, (_, _) -> {}).solutions() < SURVEY_SOLUTIONS) {
            return 1;
        }
        double solutions = forecast(puzzle);
        if (COST_PER_SOLUTION * solutions < SHORT_COST || (limit < Long.MAX_VALUE && solutions > WORST_WASTE * limit)) {
            return 1;
        }
        double cost =
                new CountPlanner(puzzle).product.map(BandProductCounter::cost).orElse(COST_PER_SOLUTION * solutions);
        return cost < SHORT_COST ? 1 : (int) Math.min(MAX_PARTS, Math.sqrt(cost / SMALLEST_PART));
    }

    /** The number of solutions, very roughly. */
    private static double forecast(Grid puzzle) {
        RandomProbes probes = new RandomProbes(puzzle, 0);
        while (probes.count() + probes.guesses()
                < SURVEY_CELLS / puzzle.layout().cellCount()) {
            probes.probe();
        }
        return Math.scalb(probes.mean(), probes.scale());
    }

    public Search.Tally count(long limit, int part, int parts, Budget budget) {
        if (product.isPresent()) {
            return product.get().count(limit, part, parts, budget);
        }
        return TreeSplitter.part(puzzle, part, parts, budget.cancellation())
                .map(subtree -> MemoizedCounter.suits(subtree.layout())
                        ? MemoizedCounter.count(subtree, limit, budget)
                        : new GeneralSearch(subtree.layout()).run(subtree, limit, budget, (_, _) -> {}))
                .orElse(new Search.Tally(0, false));
    }
}
