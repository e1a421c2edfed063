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

    /** What it is taken to have had already when it arrived, so that it starts level with its fellows. */
    double start;

    /** It takes the place only of a ticket this old, since it would hold that place for long itself. */
    double minAgeToPreempt;

    private double typical;

    void ticketDone(double millis) {
        typical = typical == 0 ? millis : typical + LATEST_WEIGHT * (millis - typical);
        minAgeToPreempt = Math.max(minAgeToPreempt, 2 * millis);
    }

    /** Jobs that take each other's places must wait much longer each time, so that little is lost and one ends. */
    void wasPreempted(long age) {
        minAgeToPreempt = Math.max(minAgeToPreempt, BACK_OFF * age);
    }

    /** The time that recent tickets took; empty if none has come back. */
    OptionalDouble typical() {
        return typical == 0 ? OptionalDouble.empty() : OptionalDouble.of(typical);
    }

    /** Its place in the order of service, with so many tickets out. The lowest is served first. */
    double rank(int tickets) {
        return start + used + tickets * typical().orElse(FIRST_GUESS);
    }
}
