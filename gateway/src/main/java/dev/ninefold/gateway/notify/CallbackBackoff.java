package dev.ninefold.gateway.notify;

import java.time.Duration;

/**
 * The pause before a callback is retried. It follows from the time since the job ended, so a restart does not reset it.
 */
final class CallbackBackoff {
    private static final long MIN_MILLIS = Duration.ofSeconds(1).toMillis();
    private static final long MAX_MILLIS = Duration.ofHours(1).toMillis();

    private CallbackBackoff() {}

    /**
     * Half of the time since the job ended, plus up to 50% of jitter, so that calls that failed together spread out.
     *
     * @param retryAfter the receiver's header, which counts if it is a number of seconds
     * @param jitter from 0 to 1
     */
    static Duration pause(Duration sinceEnd, String retryAfter, double jitter) {
        long asked = retryAfter.matches("\\d{1,9}")
                ? Duration.ofSeconds(Long.parseLong(retryAfter)).toMillis()
                : 0;
        long millis = Math.clamp(Math.max(asked, sinceEnd.toMillis() / 2), MIN_MILLIS, MAX_MILLIS);
        return Duration.ofMillis(millis + (long) (jitter * millis / 2));
    }
}
