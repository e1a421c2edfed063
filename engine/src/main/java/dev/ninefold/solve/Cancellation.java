package dev.ninefold.solve;

import java.util.concurrent.CancellationException;

/** A signal that long work looks at often. Cancelled work has no result: it throws {@link CancellationException}. */
@FunctionalInterface
public interface Cancellation {
    // Not a lambda: linking a program's first one takes longer than solving a puzzle does.
    Cancellation NEVER = new Cancellation() {
        @Override
        public boolean isCancelled() {
            return false;
        }
    };

    boolean isCancelled();

    default void throwIfCancelled() {
        if (isCancelled()) {
            throw new CancellationException();
        }
    }
}
