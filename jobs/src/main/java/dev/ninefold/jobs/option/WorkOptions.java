package dev.ninefold.jobs.option;

import java.security.SecureRandom;
import java.util.List;

/** The options of the work itself that every operation takes. */
public final class WorkOptions {
    /** Seeds stay below 2^53 so that every JSON reader keeps them exact. */
    public static final long MAX_SEED = (1L << 53) - 1;

    public static final Option<Long> MAX_STEPS = Option.number(
            "max-steps", 0, Long.MAX_VALUE, "Give up on a puzzle after N steps, with the status 'limit'.");

    public static final Option<Long> SEED = Option.number(
            "seed", 0, MAX_SEED, "Seed for random choices. If one is needed, one is chosen and reported.");

    public static final List<Option<?>> ALL = List.of(MAX_STEPS, SEED);

    private WorkOptions() {}

    /** The options with a random seed, unless they have one. */
    public static Options withSeed(Options options) {
        return options.has(SEED) ? options : options.withDefault(SEED, new SecureRandom().nextLong(MAX_SEED + 1));
    }
}
