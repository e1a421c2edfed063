package dev.ninefold.jobs;

import java.util.Locale;

/** The kinds of worker in a cluster. */
public enum Service {
    SOLVER,
    GRADER,
    GENERATOR;

    /** The name used in commands and topics. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
