package dev.ninefold.gateway.limits;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Counts the bytes of each key's small requests and their answers. They belong to no job, but lie on Kafka's disk for
 * some minutes, so a key may write only a part of its share in each period.
 */
public final class SmallRequestQuota {
    static final Duration PERIOD = Duration.ofSeconds(10);

    /** Kafka's default is to delete old records once in 30 periods, which then hold less than half a share. */
    private static final int PERIODS_PER_SHARE = 64;

    private final Map<String, Long> written = new HashMap<>();
    private long period;

    /** Whether an owner with that share of the disk may write more, at that value of {@link System#nanoTime}. */
    public synchronized boolean allows(String owner, long share, long nanos) {
        if (nanos / PERIOD.toNanos() != period) {
            period = nanos / PERIOD.toNanos();
            written.clear();
        }
        return written.getOrDefault(owner, 0L) <= share / PERIODS_PER_SHARE;
    }

    public synchronized void add(String owner, long bytes) {
        written.merge(owner, bytes, Long::sum);
    }
}
