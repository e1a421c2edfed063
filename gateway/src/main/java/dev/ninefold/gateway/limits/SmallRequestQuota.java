package dev.ninefold.gateway.limits;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Limits the bytes of each owner's small requests and their answers. They belong to no job, but stay on Kafka's disk
 * for some minutes, so an owner may write only a fraction of its disk share in each period.
 */
public final class SmallRequestQuota {
    static final Duration PERIOD = Duration.ofSeconds(10);

    /** By default Kafka deletes old records every 5 minutes, or 30 periods, which then hold less than half a share. */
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
