package dev.ninefold.gateway.scheduling;

import java.util.OptionalDouble;

/** The workers' time that a job has had, in milliseconds. */
final class JobTimeUsage {
    /** What a ticket is taken to cost before any has come back. */
    private static final double FIRST_GUESS = 50;

    /** The weight of the latest ticket in the typical time. */
    private static final double LATEST_WEIGHT = 0.125;

    private static final double BACK_OFF = 8;

    double used;

    /** The time that it is treated as having had on arrival, so that it starts level with its owner's other jobs. */
    double start;

    /** It may preempt only a ticket at least this old, since its own ticket would hold the slot for long too. */
    double minAgeToPreempt;

    private double typical;

    void ticketDone(double millis) {
        typical = typical == 0 ? millis : typical + LATEST_WEIGHT * (millis - typical);
        minAgeToPreempt = Math.max(minAgeToPreempt, 2 * millis);
    }

    /**
     * Raises the age much further each time, so that jobs which preempt each other waste little work, and one of them
     * finishes.
     */
    void wasPreempted(long age) {
        minAgeToPreempt = Math.max(minAgeToPreempt, BACK_OFF * age);
    }

    /** The time that recent tickets took; empty if none has come back. */
    OptionalDouble typical() {
        return typical == 0 ? OptionalDouble.empty() : OptionalDouble.of(typical);
    }

    /** Its priority while it has this many outstanding tickets. The lowest is served first. */
    double rank(int tickets) {
        return start + used + tickets * typical().orElse(FIRST_GUESS);
    }
}
