package dev.ninefold.gateway.cleanup;

import java.time.Duration;
import java.time.Instant;

/**
 * Decides when to hurry compaction. A pass copies whole partitions, so it is hurried at once only for much data. Small
 * erasures wait for a rest, or a key that made one after another would keep the brokers copying.
 */
final class CompactionSchedule {
    static final Duration FAST_PERIOD = Duration.ofMinutes(2);
    static final Duration COOLDOWN = Duration.ofMinutes(4);
    static final long FAST_THRESHOLD_BYTES = 8 << 20;

    private Instant fastUntil = Instant.EPOCH;
    private long bytesWaiting;

    /** The latest erasure that a hurry has covered. */
    private Instant covered;

    CompactionSchedule(Instant now) {
        // Whoever kept house before may not have seen the recent erasures through.
        covered = now.minus(FAST_PERIOD).minus(COOLDOWN);
    }

    void noteFreed(long bytes) {
        bytesWaiting += bytes;
    }

    boolean isFast(Instant latestErasure, Instant now) {
        boolean erasureWaiting = latestErasure.isAfter(covered);
        if (bytesWaiting >= FAST_THRESHOLD_BYTES || (erasureWaiting && now.isAfter(fastUntil.plus(COOLDOWN)))) {
            fastUntil = now.plus(FAST_PERIOD);
            bytesWaiting = 0;
            covered = erasureWaiting ? latestErasure : covered;
        }
        return now.isBefore(fastUntil);
    }
}
