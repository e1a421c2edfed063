package dev.ninefold.solve;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.solve.internal.Search;
import dev.ninefold.solve.internal.cdcl.GeneralSearch;
import dev.ninefold.solve.internal.classic.ArrayPuzzles;
import dev.ninefold.solve.internal.classic.ClassicBatch;
import dev.ninefold.solve.internal.classic.ClassicSearch;
import dev.ninefold.solve.internal.classic.GridPuzzles;
import dev.ninefold.solve.internal.classic.VectorWarmup;
import dev.ninefold.solve.internal.count.CountPlanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Solves and counts on any layout, and respects a grid's marks. A step of its {@link Budget} is one guess.
 *
 * <p>A solver keeps working memory between calls, so each thread needs its own.
 */
public final class Solver {
    /** The hardest known classic puzzles take a few hundred guesses. */
    public static final long DEFAULT_MAX_STEPS = 100_000_000;

    /** Up to this many, meeting the solutions one by one is as quick as counting them in bulk. */
    public static final int COUNTED_SINGLY = 4096;

    /** A count that stops at this limit is short whatever the puzzle, so it is never split into {@link #parts}. */
    public static final long LARGEST_UNSPLIT_LIMIT = 1_000_000;

    private final Budget budget;
    /** Absent while in use, since the action of {@link #enumerate} may call this solver again. */
    private @Nullable ClassicSearch idleSearch;

    /** With a budget of {@link #DEFAULT_MAX_STEPS}. */
    public Solver() {
        this(Budget.of(DEFAULT_MAX_STEPS));
    }

    public Solver(Budget budget) {
        this.budget = budget;
    }

    /** Finds a solution and settles whether it is the only one. */
    public Outcome solve(Grid puzzle) {
        FirstSolution first = new FirstSolution(puzzle);
        Status status = search(puzzle, 1, first).status();
        return new Outcome(status, status == Status.LIMIT ? Optional.empty() : Optional.ofNullable(first.solution));
    }

    /** The same answers as {@link #solve(Grid)} gives one by one, much sooner when there are many. */
    public List<Outcome> solveEach(List<Grid> puzzles) {
        List<Grid> classic = new ArrayList<>(puzzles);
        classic.removeIf(puzzle -> !puzzle.layout().isClassic());
        GridPuzzles batch = new GridPuzzles(classic);
        Status[] statuses = new ClassicBatch(batch, budget).solve();
        List<Outcome> outcomes = new ArrayList<>(puzzles.size());
        int next = 0;
        for (Grid puzzle : puzzles) {
            outcomes.add(puzzle.layout().isClassic() ? batch.outcome(next, statuses[next++]) : solve(puzzle));
        }
        return Collections.unmodifiableList(outcomes);
    }

    /**
     * As {@link #solveEach}, for classic puzzles that lie one after another in an array, with no object for any of
     * them.
     *
     * @param puzzles 81 bytes each, with 0 for a blank
     * @param solutions as long as {@code puzzles}. It gets each solution at its puzzle's place, which holds nothing of
     *     use unless the status is {@code UNIQUE} or {@code MULTIPLE}.
     * @throws IllegalArgumentException if a length is wrong, or a byte is outside 0 to 9
     */
    public Status[] solveClassic(byte[] puzzles, byte[] solutions) {
        ArrayPuzzles batch = new ArrayPuzzles(puzzles, solutions);
        Status[] statuses = new ClassicBatch(batch, budget).solve();
        for (int index = 0; index < statuses.length; index++) {
            statuses[index] = batch.status(index, statuses[index]);
        }
        return statuses;
    }

    /**
     * Sends later batches of classic puzzles to the vector path from the first one on, as suits a long-running program.
     * Without this call, the path starts when there has been enough work to repay its warm-up. It needs the JVM option
     * {@code --add-modules=jdk.incubator.vector}; answers are the same without it.
     *
     * @return how many puzzles one vector holds, or 0 if this JVM has only the scalar path
     */
    public static int startLanes() {
        return VectorWarmup.start();
    }

    /** Counts solutions, stopping at {@code limit}. Many thousands are counted in bulk, with a budget of their own. */
    public Count count(Grid puzzle, long limit) {
        return countPart(puzzle, limit, 0, 1);
    }

    /**
     * How many parts a count is worth splitting into: 1 unless it is long, and at most 1,024. This depends on the
     * arguments alone, and takes a few milliseconds at most on a 9x9 grid.
     */
    public int parts(Grid puzzle, long limit) {
        return limit > LARGEST_UNSPLIT_LIMIT ? CountPlanner.parts(puzzle, limit, budget.cancellation()) : 1;
    }

    /**
     * Counts one of several disjoint parts of the solutions, numbered from 0, so that threads or machines can share a
     * count. Each part has the whole limit and an equal share of the budget, and its status is about that part alone.
     */
    public Count countPart(Grid puzzle, long limit, int part, int parts) {
        Objects.checkIndex(part, parts);
        boolean oneByOne = parts == 1 && (limit <= COUNTED_SINGLY || !CountPlanner.isQuicker(puzzle.layout()));
        Count few = search(puzzle, oneByOne ? limit : COUNTED_SINGLY, (_, _) -> {});
        if (oneByOne) {
            return few;
        }
        if (few.exact() || few.status() == Status.LIMIT) {
            return judge(puzzle, new Search.Tally(part == 0 ? few.solutions() : 0, !few.exact()), limit);
        }
        Budget share = new Budget(budget.maxSteps() / parts, budget.cancellation());
        return judge(puzzle, new CountPlanner(puzzle).count(Math.max(2, limit), part, parts, share), limit);
    }

    /** Hands up to {@code limit} solutions to {@code action}, always in the same order. */
    public Count enumerate(Grid puzzle, long limit, Consumer<Grid> action) {
        return search(puzzle, limit, (ordinal, digits) -> {
            if (ordinal <= limit) {
                action.accept(Grid.of(puzzle.layout(), digits));
            }
        });
    }

    private Count search(Grid puzzle, long limit, Search.Listener listener) {
        // Telling unique from multiple takes a second solution, whatever the limit.
        return judge(puzzle, run(puzzle, Math.max(2, limit), listener), limit);
    }

    private static Count judge(Grid puzzle, Search.Tally tally, long limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("the limit must be at least 1");
        }
        long found = tally.solutions();
        if (found == 0 && puzzle.firstFault(Symbols.STANDARD).isPresent()) {
            return new Count(Status.INVALID, 0, true);
        }
        return new Count(tally.status(), Math.min(found, limit), !tally.gaveUp() && found < Math.max(2, limit));
    }

    private Search.Tally run(Grid puzzle, long limit, Search.Listener listener) {
        if (!puzzle.layout().isClassic()) {
            return new GeneralSearch(puzzle.layout()).run(puzzle, limit, budget, listener);
        }
        ClassicSearch search = idleSearch == null ? new ClassicSearch() : idleSearch;
        idleSearch = null;
        Search.Tally tally = search.run(puzzle, limit, budget, listener);
        idleSearch = search;
        return tally;
    }

    private static final class FirstSolution implements Search.Listener {
        private final Grid puzzle;
        private @Nullable Grid solution;

        FirstSolution(Grid puzzle) {
            this.puzzle = puzzle;
        }

        @Override
        public void solved(long ordinal, byte[] digits) {
            if (ordinal == 1) {
                solution = Grid.of(puzzle.layout(), digits);
            }
        }
    }
}
