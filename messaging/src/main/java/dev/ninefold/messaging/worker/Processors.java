package dev.ninefold.messaging.worker;

import java.util.concurrent.Semaphore;

/**
 * Lets only so many chunks compute at once, and makes them take turns. Each lane has threads of its own, so a job whose
 * chunks take minutes slows the others down but never shuts them out.
 */
final class Processors {
    private static final long SLICE_NANOS = 50_000_000;

    private final Semaphore free;

    Processors(int count) {
        free = new Semaphore(count, true);
    }

    /** Waits for a processor. */
    Turn take() {
        Turn turn = new Turn();
        turn.begin();
        return turn;
    }

    /** One thread's hold on a processor. */
    final class Turn implements AutoCloseable {
        private long since;

        private void begin() {
            free.acquireUninterruptibly();
            since = System.nanoTime();
        }

        /** Goes to the back of the queue if others are waiting and this turn has been long enough. */
        void yieldIfDue() {
            if (free.hasQueuedThreads() && System.nanoTime() - since > SLICE_NANOS) {
                free.release();
                begin();
            }
        }

        @Override
        public void close() {
            free.release();
        }
    }
}
