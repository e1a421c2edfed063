package dev.ninefold.benchmarks.harness;

import java.io.IOException;
import java.time.Duration;

/** Waits for a condition, with a timeout so long that reaching it means a hang and not a slow machine. */
public final class Await {
    static final Duration LIMIT = Duration.ofMinutes(4);

    /** A condition that is polled. */
    public interface Condition {
        boolean holds() throws IOException, InterruptedException;
    }

    private Await() {}

    /** Returns the seconds that it took. */
    public static double until(String what, Condition condition) throws IOException, InterruptedException {
        long start = System.nanoTime();
        while (!condition.holds()) {
            if (System.nanoTime() - start > LIMIT.toNanos()) {
                throw new IllegalStateException("waited in vain for " + what);
            }
            Thread.sleep(100);
        }
        return secondsSince(start);
    }

    public static double secondsSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }
}
