package dev.ninefold.generate;

import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.dig.OtherSolutions;
import java.util.Optional;

/**
 * Removes givens from a proper puzzle until none can go without letting in a second solution. A puzzle always gives the
 * same result, which need not have the fewest givens possible. Marks and rules are kept, and count as part of the
 * puzzle.
 *
 * <p>It searches once for the solution and once for each given, and each search has the whole {@link Budget}. A
 * minimizer keeps working memory between calls, so each thread needs its own.
 */
public final class Minimizer {
    /**
     * What came of minimizing.
     *
     * @param status that of the original puzzle, or {@link Status#LIMIT} if any search ran out of budget
     * @param minimal present exactly for {@link Status#UNIQUE}
     */
    public record Result(Status status, Optional<Grid> minimal) {}

    /**
     * Enough for flat grids up to 16x16. A minimal 25x25 puzzle or cube can take hours to prove, and this gives up on
     * one within seconds.
     */
    public static final long DEFAULT_MAX_STEPS = 50_000;

    private final Solver solver;

    /** With a budget of {@link #DEFAULT_MAX_STEPS}. */
    public Minimizer() {
        this(Budget.of(DEFAULT_MAX_STEPS));
    }

    public Minimizer(Budget budget) {
        solver = new Solver(budget);
    }

    /** Takes any grid. One that is not proper gets only its status. */
    public Result minimize(Grid puzzle) {
        Status status = solver.count(puzzle, 2).status();
        if (status != Status.UNIQUE) {
            return new Result(status, Optional.empty());
        }
        Grid kept = puzzle;
        // A fixed, scattered order: reading order would empty the top rows and crowd the bottom ones.
        for (int cell : new SeededRandom(0, 0).permutation(puzzle.layout().cellCount())) {
            if (kept.digit(cell) != 0) {
                Status others = solver.count(OtherSolutions.of(kept, cell, kept.digit(cell)), 1)
                        .status();
                if (others == Status.LIMIT) {
                    return new Result(others, Optional.empty());
                }
                if (others == Status.NONE) {
                    kept = kept.with(cell, 0);
                }
            }
        }
        return new Result(Status.UNIQUE, Optional.of(kept));
    }
}
