package dev.ninefold.jobs.option;

import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Output;
import java.util.List;

/** The options that say how to write results. They can be chosen again when a stored job's results are read. */
public final class OutputOptions {
    public static final Option<Format> FORMAT =
            Option.choice("format", "FORMAT", Format.values(), "Output format: " + Option.names(Format.values()) + ".");

    public static final List<Option<?>> ALL = List.of(FORMAT);

    private OutputOptions() {}

    public static Output output(Options options, Format byDefault) {
        return Output.of(options.get(FORMAT).orElse(byDefault));
    }
}
