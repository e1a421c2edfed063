package dev.ninefold.solve.internal.classic;

import static dev.ninefold.solve.internal.Bands.OPEN;
import static dev.ninefold.solve.internal.Bands.SIZE;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.internal.Bands;
import dev.ninefold.solve.internal.Search;
import dev.ninefold.solve.internal.Search.Tally;
import java.util.Arrays;

/** Backtracking on the classic layout, one puzzle at a time, on a stack of {@link Bands} positions. */
public final class ClassicSearch implements Search {
    /**
     * After this many guesses without a solution, positions get a {@link Lookahead} until one survives it. That costs
     * about as much as the guesses did, and the hardest known puzzles need fewer.
     */
    static final int GUESSES_BEFORE_LOOKAHEAD = 2048;

    private int[] stack = new int[8 * SIZE];
    private final byte[] digits = new byte[Bands.CELLS];

    @Override
    public Tally run(Grid puzzle, long limit, Budget budget, Listener listener) {
        Bands.load(puzzle, stack, 0, 1);
        return search(limit, budget, listener);
    }

    /** Whether a position that is already in the form of {@link Bands} has a solution. */
    public boolean hasSolution(Bands.Source position, Budget budget) {
        return run(position, 1, budget, (_, _) -> {}).solutions() > 0;
    }

    /** As {@link #run(Grid, long, Budget, Listener)}, for a position that is already in the form of {@link Bands}. */
    public Tally run(Bands.Source position, long limit, Budget budget, Listener listener) {
        position.load(stack, 0, 1);
        return search(limit, budget, listener);
    }

    private Tally search(long limit, Budget budget, Listener listener) {
        Arrays.fill(stack, OPEN, OPEN + 3, Bands.ALL);
        int changed = BandPropagation.EVERY_DIGIT;
        long solutions = 0;
        long guesses = 0;
        int untilLookahead = GUESSES_BEFORE_LOOKAHEAD;
        for (int at = 0; at >= 0 && solutions < limit; ) {
            budget.cancellation().throwIfCancelled();
            boolean alive = BandPropagation.settle(stack, at, changed);
            if (alive && untilLookahead == 0) {
                alive = new Lookahead().narrow(stack, at);
                untilLookahead = alive ? GUESSES_BEFORE_LOOKAHEAD : 0;
            }
            if (alive && !BandPropagation.isSolved(stack, at)) {
                if (++guesses > budget.maxSteps()) {
                    return new Tally(solutions, true);
                }
                untilLookahead--;
                changed = split(at);
                at += SIZE;
                continue;
            }
            if (alive) {
                Bands.read(stack, at, 1, digits);
                listener.solved(++solutions, digits);
                untilLookahead = GUESSES_BEFORE_LOOKAHEAD;
            }
            at -= SIZE;
            changed = at < 0 ? 0 : stack[at + Bands.PAIRS];
        }
        VectorWarmup.recordScalarPuzzle(guesses);
        return new Tally(solutions, false);
    }

    /** Leaves a guess's second branch in place and puts its first on top. Returns the digits that they change. */
    private int split(int at) {
        if (at + 2 * SIZE > stack.length) {
            stack = Arrays.copyOf(stack, 2 * stack.length);
        }
        int guess = GuessSelection.choose(stack, at, 1);
        System.arraycopy(stack, at, stack, at + SIZE, SIZE);
        GuessSelection.accept(stack, at + SIZE, 1, guess);
        GuessSelection.reject(stack, at, guess);
        // A waiting position has no use for its pairs, so their place keeps the digits for when its turn comes.
        stack[at + Bands.PAIRS] = GuessSelection.digits(guess);
        return GuessSelection.digits(guess);
    }
}
