package dev.ninefold.solve.internal;

import dev.ninefold.solve.Cancellation;

/** A search of one puzzle that stops at each solution, and can be made to pause. It meets each solution once. */
public interface ResumableSearch {
    /** Why it stopped. */
    enum Stop {
        SOLVED,
        /** Nothing is left to search. */
        FINISHED,
        PAUSED
    }

    /** Goes on, and pauses when its dead ends or its {@link #guesses} have reached these numbers. */
    Stop advance(long conflicts, long guesses, Cancellation cancellation);

    /** The solution at which it has just stopped. The array is reused. */
    byte[] solution();

    long guesses();
}
