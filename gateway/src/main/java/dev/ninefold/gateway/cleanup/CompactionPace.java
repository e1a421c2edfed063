package dev.ninefold.gateway.cleanup;

import java.time.Duration;
import java.time.Instant;

/**
 * Decides when to hurry compaction. A pass copies whole partitions, so it is hurried at once only for much data. Small
 * erasures wait for a rest, or a key that made one after another would keep the brokers copying.
 */
final class CompactionPace {
    static final Duration HURRY = Duration.ofMinutes(2);
    static final Duration REST = Duration.ofMinutes(4);
    static final long WORTH_HURRYING = 8 << 20;

    private Instant hurryUntil = Instant.EPOCH;
    private long bytesWaiting;

    /** The latest erasure that a hurry has covered. */
    private Instant covered;

    CompactionPace(Instant now) {
        // Whoever kept house before may not have seen the recent erasures through.
        covered = now.minus(HURRY).minus(REST);
    }

    void noteFreed(long bytes) {
        bytesWaiting += bytes;
    }

    boolean isHurried(Instant latestErasure, Instant now) {
        boolean erasureWaiting = latestErasure.isAfter(covered);
        if (bytesWaiting >= WORTH_HURRYING || (erasureWaiting && now.isAfter(hurryUntil.plus(REST)))) {
            hurryUntil = now.plus(HURRY);
            bytesWaiting = 0;
            covered = erasureWaiting ? latestErasure : covered;
        }
        return now.isBefore(hurryUntil);
    }
}
