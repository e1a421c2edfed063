package dev.ninefold.solve;

import java.util.concurrent.CancellationException;

/** A signal that long work looks at often. Cancelled work has no result: it throws {@link CancellationException}. */
@FunctionalInterface
public interface Cancellation {
    Cancellation NEVER = () -> false;

    boolean isCancelled();

    default void throwIfCancelled() {
        if (isCancelled()) {
            throw new CancellationException();
        }
    }
}
