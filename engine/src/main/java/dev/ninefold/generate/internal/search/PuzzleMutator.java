package dev.ninefold.generate.internal.search;

import dev.ninefold.generate.internal.grids.GivensPattern;
import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Solver;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds puzzles that share most of their givens with another one. A given or two go, which lets in more solutions, and
 * the digit that the fewest of those have in some cell takes their place. Often that alone singles one out again.
 */
final class PuzzleMutator {
    /**
     * Givens to dig around, and one of their solutions.
     *
     * @param proper whether it is the only one
     */
    record Mutation(Grid givens, Grid solution, boolean proper) {}

    private static final int SOLUTIONS = 64;
    private static final int GUESSES = 500;

    private final Solver solver;

    PuzzleMutator(Cancellation cancellation) {
        solver = new Solver(new Budget(GUESSES, cancellation));
    }

    /**
     * Varies a puzzle. With {@code fuller}, the removed givens are not replaced by one rare digit. The dig then has to
     * keep several new givens, which suits an order for a minimal puzzle with many.
     */
    Mutation mutate(Grid puzzle, DigTarget target, boolean fuller, SeededRandom random) {
        int[][] givens = target.pattern().givens(puzzle, random);
        Grid fewer = puzzle;
        for (int i = Math.min(givens.length, 1 + random.nextInt(2)) - 1; i >= 0; i--) {
            fewer = GivensPattern.without(fewer, givens[i]);
        }
        List<Grid> solutions = new ArrayList<>();
        boolean all = solver.enumerate(fewer, SOLUTIONS, solutions::add).exact();
        if (fuller && !solutions.isEmpty()) {
            return new Mutation(fewer, solutions.get(random.nextInt(solutions.size())), false);
        }
        int[] rarestGroup = {};
        Grid chosen = target.solution();
        int rarest = Integer.MAX_VALUE;
        for (int[] group : target.pattern().blanks(fewer, random)) {
            int[] counts = new int[1 + puzzle.layout().size()];
            solutions.forEach(solution -> counts[solution.digit(group[0])]++);
            for (Grid solution : solutions) {
                int digit = solution.digit(group[0]);
                if (counts[digit] < rarest && digit != puzzle.digit(group[0])) {
                    rarest = counts[digit];
                    rarestGroup = group;
                    chosen = solution;
                }
            }
            if (rarest == 1) {
                break;
            }
        }
        return new Mutation(GivensPattern.copying(fewer, rarestGroup, chosen), chosen, all && rarest == 1);
    }
}
