package dev.ninefold.solve.internal;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Status;

/** An exhaustive search of one puzzle at a time. It visits solutions in an order that depends only on the puzzle. */
public interface Search {
    /** Receives each solution. The array is reused. */
    @FunctionalInterface
    interface Listener {
        void solved(long ordinal, byte[] digits);
    }

    record Tally(long solutions, boolean gaveUp) {
        public Status status() {
            return gaveUp
                    ? Status.LIMIT
                    : solutions == 0 ? Status.NONE : solutions == 1 ? Status.UNIQUE : Status.MULTIPLE;
        }
    }

    /** Searches until it has found {@code limit} solutions, has seen them all, or has spent its budget of guesses. */
    Tally run(Grid puzzle, long limit, Budget budget, Listener listener);
}
