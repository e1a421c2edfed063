package dev.ninefold.jobs.option;

import dev.ninefold.formats.read.PuzzleReader;
import dev.ninefold.formats.record.Entry;
import java.util.List;
import java.util.function.Consumer;

/** The options that say how to read puzzles. */
public final class InputOptions {
    public static final List<Option<?>> ALL = List.of();

    private InputOptions() {}

    public static PuzzleReader reader(Options options, Consumer<Entry> consumer) {
        return new PuzzleReader(consumer);
    }
}
