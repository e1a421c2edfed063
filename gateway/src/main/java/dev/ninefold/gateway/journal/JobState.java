package dev.ninefold.gateway.journal;

import java.util.Locale;

/** A job runs until the first fact that ends it, and never changes after. */
public enum JobState {
    RUNNING,
    DONE,
    FAILED,
    CANCELLED;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
