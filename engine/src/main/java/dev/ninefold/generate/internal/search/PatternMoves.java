package dev.ninefold.generate.internal.search;

import dev.ninefold.generate.internal.grids.FullGrids;
import dev.ninefold.generate.internal.grids.GivensPattern;
import dev.ninefold.generate.internal.order.ResolvedRecipe;
import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.Search;
import dev.ninefold.solve.internal.cdcl.GeneralSearch;
import dev.ninefold.solve.internal.classic.ClassicSearch;
import dev.ninefold.solve.internal.dig.ProperPuzzle;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Moves between puzzles whose givens are in the same cells. It changes the digit of one given at a time, and keeps a
 * change that leaves fewer solutions, or now and then a few more (simulated annealing).
 */
final class PatternMoves implements PuzzleMoves {

    /** Solutions are counted up to here, so a change among worse grids is always kept. */
    private static final int MOST_SOLUTIONS = 1000;

    /** A walk ends after this many changes, for each given, that bring no fewer solutions than it has had. */
    private static final int PATIENCE = 100;

    /** Work is counted in solutions met. */
    private static final int WORK_OF_A_COUNT = 12;

    private static final int WORK_IN_A_STEP = 100;

    private final int[] cells;
    private final FullGrids fullGrids;
    private final Budget budget;
    private final ClassicSearch classic = new ClassicSearch();

    /** That of the current walk. */
    private long work;

    PatternMoves(ResolvedRecipe recipe, Cancellation cancellation) {
        cells = recipe.pattern().stream().mapToInt(Integer::intValue).toArray();
        fullGrids = new FullGrids(recipe.recipeShape(), cancellation);
        budget = new Budget(10L * MOST_SOLUTIONS, cancellation);
    }

    @Override
    public Found fresh(SeededRandom random, long mostSteps) {
        return fullGrids
                .random(random)
                .map(full ->
                        walk(GivensPattern.copying(Grid.empty(full.layout()), cells, full), false, random, mostSteps))
                .orElse(new Found(List.of(), 1));
    }

    @Override
    public Found near(ProperPuzzle from, SeededRandom random, long mostSteps) {
        return walk(from.puzzle(), true, random, mostSteps);
    }

    /** Gives the proper puzzles that it met: all of them, or else it stops at the first. */
    private Found walk(Grid start, boolean all, SeededRandom random, long mostSteps) {
        work = WORK_IN_A_STEP;
        Search search = start.layout().isClassic() ? classic : new GeneralSearch(start.layout());
        Set<ProperPuzzle> found = new LinkedHashSet<>();
        Grid current = start;
        long count = count(search, current, MOST_SOLUTIONS, found);
        long fewest = count;
        for (int idle = 0;
                idle < PATIENCE * cells.length && (all || found.isEmpty()) && work / WORK_IN_A_STEP < mostSteps;
                idle++) {
            int cell = cells[random.nextInt(cells.length)];
            int others = GivensPattern.freeDigits(current, cell);
            if (others == 0) {
                continue;
            }
            Grid changed = current.with(cell, Integer.numberOfTrailingZeros(random.oneBitOf(others)) + 1);
            long allowed = allowed(count, random);
            long next = count(search, changed, Math.min(allowed + 1, MOST_SOLUTIONS), found);
            if (next > 0 && next <= allowed) {
                current = changed;
                count = next;
                idle = count < fewest ? 0 : idle;
                fewest = Math.min(fewest, count);
            }
        }
        return new Found(List.copyOf(found), work / WORK_IN_A_STEP);
    }

    /** The most solutions that a change may leave. */
    private static long allowed(long count, SeededRandom random) {
        int luck = Long.numberOfTrailingZeros(random.nextLong() | 1 << 12);
        return count + (count + 4) * luck * luck / 8;
    }

    /** Counts up to a limit, and adds a proper puzzle to those found. A search that gives up counts as the limit. */
    private long count(Search search, Grid puzzle, long limit, Set<ProperPuzzle> found) {
        List<Grid> first = new ArrayList<>(1);
        Search.Tally tally = search.run(puzzle, limit, budget, (ordinal, digits) -> {
            if (ordinal == 1) {
                first.add(Grid.of(puzzle.layout(), digits));
            }
        });
        work += WORK_OF_A_COUNT + (tally.gaveUp() ? budget.maxSteps() : tally.solutions());
        if (tally.status() == Status.UNIQUE) {
            found.add(new ProperPuzzle(puzzle, first.getFirst()));
        }
        return tally.gaveUp() ? limit : tally.solutions();
    }

    @Override
    public int[][] addable() {
        return new int[0][];
    }
}
