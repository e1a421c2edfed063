package dev.ninefold.jobs.option;

import dev.ninefold.formats.record.BatchConsumer;
import dev.ninefold.formats.record.Entry;
import java.security.SecureRandom;
import java.util.List;
import java.util.function.Consumer;

/** The options of the work itself that every operation takes. */
public final class WorkOptions {
    /** Seeds stay below 2^53 so that every JSON reader keeps them exact. */
    public static final long MAX_SEED = (1L << 53) - 1;

    /** Numbers stay below 2^53, as seeds do, even when a count is added to a start. */
    static final long MAX_COUNT = 1_000_000_000_000_000L;

    public static final Option<Long> START = Option.number(
            "start", 1, MAX_COUNT, "Begin at this puzzle of the input, or of the seed's series (default: 1).");

    public static final Option<Long> MAX_STEPS = Option.number(
            "max-steps", 0, Long.MAX_VALUE, "Give up on a puzzle after N steps, with the status 'limit'.");

    public static final Option<Long> SEED = Option.number(
            "seed", 0, MAX_SEED, "Seed for random choices. If one is needed, one is chosen and reported.");

    public static final List<Option<?>> ALL = List.of(START, MAX_STEPS, SEED);

    private WorkOptions() {}

    /** The number of the first puzzle to work on. */
    public static long start(Options options) {
        return options.get(START).orElse(1L);
    }

    /**
     * Passes on the entries from {@link #START} on. They keep their numbers, so their results are as in a whole run.
     */
    public static Consumer<Entry> fromStart(Options options, Consumer<Entry> consumer) {
        long start = start(options);
        return start == 1
                ? consumer
                : new BatchConsumer<>() {
                    @Override
                    public void accept(Entry entry) {
                        if (entry.index() >= start) {
                            consumer.accept(entry);
                        }
                    }

                    @Override
                    public void acceptAll(List<Entry> batch) {
                        if (!batch.isEmpty() && batch.getLast().index() >= start) {
                            int skipped = Math.clamp(start - batch.getFirst().index(), 0, batch.size());
                            BatchConsumer.passAll(batch.subList(skipped, batch.size()), consumer);
                        }
                    }
                };
    }

    /** The options with a random seed, unless they have one. */
    public static Options withSeed(Options options) {
        return options.has(SEED) ? options : options.withDefault(SEED, new SecureRandom().nextLong(MAX_SEED + 1));
    }
}
