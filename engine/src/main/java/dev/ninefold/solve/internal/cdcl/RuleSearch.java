package dev.ninefold.solve.internal.cdcl;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.internal.ResumableSearch;
import dev.ninefold.solve.internal.Search;
import dev.ninefold.solve.internal.backtrack.BacktrackingSearch;
import dev.ninefold.solve.internal.backtrack.FocusPlanner;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;

/**
 * Solves one puzzle with rules by two searches that take turns. Backtracking is several times quicker for each guess,
 * and wins where a puzzle has no short proof, as the hardest killers have none. Learning wins, by any margin, where one
 * has. The first to finish settles the puzzle, and the solutions that both meet are passed on once.
 *
 * <p>Turns are measured in conflicts, so the order of solutions depends on the puzzle alone. For the same reason a
 * round of planning is never cut short, though it may pass the budget by a few times the guesses so far.
 */
final class RuleSearch {
    /** Most puzzles end within this many conflicts, and never pay for implied constraints. */
    private static final int BEFORE_IMPLIED = 8;

    /** Each turn of backtracking lasts until it has met twice the conflicts that it had before. */
    private static final int FIRST_TURN = 100;

    /** About how many of backtracking's conflicts take as long as one of learning's. */
    private static final int LEARNING_COST = 5;

    /** Learning gets as much time as backtracking, up to this share of what that is expected to need. */
    private static final double LEARNING_SHARE = 0.5;

    /** The share where there are sums or automata, whose reasons are long and seldom apply again. */
    private static final double LEARNING_SHARE_WITH_SUMS = 0.05;

    /** If backtracking is expected to need more guesses than this, learning gets as many conflicts as it does. */
    private static final long HOPELESS = 1_000_000_000;

    /** Backtracking is planned once it has met so many conflicts. */
    private static final int BEFORE_PLANNING = 400;

    /** Planning may take this share of the guesses that backtracking is expected to need. */
    private static final double PLANNING_SHARE = 0.25;

    /** However large that is, one round of it takes at most this many times the conflicts so far. */
    private static final int PLANNING_PACE = 4;

    /**
     * After this many solutions, the search that met the last one goes on alone, so that no more need be remembered.
     */
    private static final int MOST_REMEMBERED = 4096;

    private final Grid puzzle;
    private final ConstraintModel model;
    private final LearningSearch learning;
    private final long limit;
    private final Budget budget;
    private final Search.Listener listener;
    private final Set<ByteBuffer> remembered = new HashSet<>();

    private long solutions;
    private long guesses;
    private boolean gaveUp;

    RuleSearch(
            Grid puzzle,
            ConstraintModel model,
            LearningSearch learning,
            long limit,
            Budget budget,
            Search.Listener listener) {
        this.puzzle = puzzle;
        this.model = model;
        this.learning = learning;
        this.limit = limit;
        this.budget = budget;
        this.listener = listener;
    }

    Search.Tally run(int[] houseCells) {
        BacktrackingSearch backtracking = new BacktrackingSearch(puzzle, model, houseCells);
        if (takeTurn(backtracking, BEFORE_IMPLIED)) {
            if (model.addImplied(backtracking.candidates())) {
                backtracking = new BacktrackingSearch(puzzle, model, houseCells);
            }
            alternate(backtracking);
        }
        return new Search.Tally(solutions, gaveUp);
    }

    private void alternate(BacktrackingSearch backtracking) {
        FocusPlanner planner = null;
        long expected = Long.MAX_VALUE;
        double share = model.hasLongReasons() ? LEARNING_SHARE_WITH_SUMS : LEARNING_SHARE;
        for (long turn = FIRST_TURN; takeTurn(backtracking, turn); turn *= 2) {
            if (turn == FIRST_TURN) {
                learning.start(puzzle, model, null);
            } else if (turn >= BEFORE_PLANNING) {
                planner = planner == null
                        ? new FocusPlanner(backtracking, puzzle.layout().side())
                        : planner;
                expected = plan(planner, turn);
            }
            long learningTurn = planner != null && expected > HOPELESS
                    ? turn
                    : Math.min(turn, (long) (share * expected)) / LEARNING_COST;
            if (!takeTurn(learning, learningTurn)) {
                return;
            }
        }
    }

    /** Returns how many guesses backtracking is expected to take. */
    private long plan(FocusPlanner planner, long turn) {
        long before = planner.guesses();
        long expected = Math.max(turn, (long) planner.estimate(turn / 4, budget.cancellation()));
        long effort = Math.min(PLANNING_PACE * turn, (long) (PLANNING_SHARE * expected) - planner.guesses());
        planner.plan(expected > HOPELESS ? effort / PLANNING_PACE : effort, budget.cancellation());
        guesses += planner.guesses() - before;
        return expected;
    }

    /** Runs a search until it has met so many conflicts in all. Returns whether the puzzle needs another turn. */
    private boolean takeTurn(ResumableSearch search, long conflicts) {
        while (solutions < limit) {
            long before = search.guesses();
            ResumableSearch.Stop stop = search.advance(
                    solutions < MOST_REMEMBERED ? conflicts : Long.MAX_VALUE,
                    budget.maxSteps() - (guesses - before),
                    budget.cancellation());
            guesses += search.guesses() - before;
            if (stop != ResumableSearch.Stop.SOLVED) {
                gaveUp = stop == ResumableSearch.Stop.PAUSED && guesses >= budget.maxSteps();
                return stop == ResumableSearch.Stop.PAUSED && !gaveUp;
            }
            byte[] solution = search.solution();
            if (solutions < MOST_REMEMBERED
                    ? remembered.add(ByteBuffer.wrap(solution.clone()))
                    : !remembered.contains(ByteBuffer.wrap(solution))) {
                listener.solved(++solutions, solution);
            }
        }
        return false;
    }
}
