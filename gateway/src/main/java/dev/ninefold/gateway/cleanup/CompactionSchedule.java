package dev.ninefold.gateway.cleanup;

import java.time.Duration;
import java.time.Instant;

/**
 * Decides when compaction runs with a short lag. A pass copies whole partitions, so only a large erasure starts a fast
 * period at once. Small ones wait for a cooldown, or a client that erased job after job would keep the brokers copying.
 */
final class CompactionSchedule {
    static final Duration FAST_PERIOD = Duration.ofMinutes(2);
    static final Duration COOLDOWN = Duration.ofMinutes(4);
    static final long FAST_THRESHOLD_BYTES = 8 << 20;

    private Instant fastUntil = Instant.EPOCH;
    private long bytesWaiting;

    /** The latest erasure that a fast period has covered. */
    private Instant covered;

    CompactionSchedule(Instant now) {
        // The previous dispatcher may have stopped before the recent erasures were compacted.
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
