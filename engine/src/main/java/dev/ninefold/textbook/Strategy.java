package dev.ninefold.textbook;

import java.util.Locale;

/** The textbook's ways to search. */
public enum Strategy {
    /** Cells in reading order and digits ascending, with domains that are never pruned. */
    BACKTRACK(1_000_000_000),
    /** The cell with the fewest legal values first. */
    MRV(10_000_000),
    /** As {@link #MRV}, with arc consistency maintained. */
    AC3(1_000_000),
    /** As {@link #MRV}, with a list of {@link Method}s run before each branch until none makes progress. */
    WATERFALL(100_000),
    /** The search of {@link #BACKTRACK}, done by one regular expression. */
    REGEX(1_000_000_000);

    private final long defaultMaxSteps;

    Strategy(long defaultMaxSteps) {
        this.defaultMaxSteps = defaultMaxSteps;
    }

    /** A budget of guesses. The more a strategy thinks about each, the fewer it needs and the fewer it can afford. */
    public long defaultMaxSteps() {
        return defaultMaxSteps;
    }

    /** The name used in flags. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
