package dev.ninefold.cli.output;

import dev.ninefold.cli.input.CommandInputs;
import dev.ninefold.cli.terminal.Flags;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.jobs.option.InputOptions;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.run.PartProgressWriter;
import dev.ninefold.jobs.run.RepeatFilter;
import dev.ninefold.jobs.run.SeenPuzzleSet;
import dev.ninefold.jobs.run.ShortfallFilter;
import dev.ninefold.jobs.task.InputlessTask;
import dev.ninefold.jobs.task.Task;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;

/** Runs a job under {@code --unique} and {@code --exclude}. An order goes on in its series until it has enough. */
final class RepeatRemoval {

    /** An order gives up after this many repeats in a row, beyond those that the known puzzles could account for. */
    private static final int MOST_FRUITLESS = 2000;

    private final Task task;
    private final boolean unique;
    private final boolean wanted;
    private final SeenPuzzleSet known = new SeenPuzzleSet();
    private long dropped;

    /** Reads the puzzles to exclude now. */
    RepeatRemoval(Options options, Task task, Consumer<String> warnings) throws IOException {
        this.task = task;
        unique = options.isOn(OutputOptions.UNIQUE);
        wanted = unique || options.has(Flags.EXCLUDE);
        for (Path file : options.get(Flags.EXCLUDE).orElse(List.of())) {
            exclude(file, options, warnings);
        }
    }

    /** A file may state its own shapes, or have bare lines of the shape that the flags name. Both readings count. */
    private void exclude(Path file, Options options, Consumer<String> warnings) throws IOException {
        Options plain = options.only(List.of(InputOptions.ENCODING));
        Options shaped = options.only(InputOptions.SHAPE).overriddenBy(plain);
        Path copy = Files.isRegularFile(file) ? file : copyOfPipe(file);
        long unread;
        try {
            unread = Files.size(copy) == 0 ? 0 : read(copy, plain);
            if (Files.size(copy) > 0 && !shaped.equals(plain) && namesOnlyAShape(shaped)) {
                unread = Math.min(unread, read(copy, shaped));
            }
        } finally {
            if (!copy.equals(file)) {
                Files.delete(copy);
            }
        }
        if (unread > 0 && known.size() == 0) {
            throw new IOException(file + " has no puzzle that can be read, so --exclude would leave nothing out");
        } else if (unread > 0) {
            warnings.accept(unread + " entries of " + file + " cannot be read, and exclude nothing");
        }
    }

    private static Path copyOfPipe(Path pipe) throws IOException {
        try (InputStream bytes = Files.newInputStream(pipe)) {
            Path copy = Files.createTempFile("ninefold-exclude", null);
            try (OutputStream out = Files.newOutputStream(copy)) {
                bytes.transferTo(out);
            }
            return copy;
        }
    }

    /** For {@code generate}, the variant may be a kind such as a killer, and no line is one without saying so. */
    private static boolean namesOnlyAShape(Options options) {
        String variants =
                options.texts().getOrDefault(InputOptions.VARIANT.name(), "").toLowerCase(Locale.ROOT);
        return Stream.of(PuzzleKind.values())
                .noneMatch(kind -> List.of(variants.split("\\s*,\\s*", -1)).contains(kind.toString()));
    }

    /** Returns how many entries were no puzzle. */
    private long read(Path file, Options options) throws IOException {
        long[] unread = {0};
        new CommandInputs(List.of(file.toAbsolutePath().toString()), InputStream.nullInputStream())
                .read(
                        options,
                        entry -> {
                            if (entry.content() instanceof Content.Puzzle puzzle) {
                                known.add(puzzle.givens());
                            } else {
                                unread[0]++;
                            }
                        },
                        () -> {});
        return unread[0];
    }

    /**
     * Returns why an order fell short, if it did.
     *
     * @param written the number of puzzles that the writer has had
     */
    Optional<String> run(ResultOutput.ResultSource source, PartProgressWriter writer, LongSupplier written)
            throws IOException {
        if (!wanted) {
            return runPart(task, source, writer);
        }
        RepeatFilter filter = new RepeatFilter(task.report(), known, unique, writer);
        Optional<String> shortfall = runPart(task, source, filter);
        if (task instanceof InputlessTask order && filter.dropped() > 0) {
            shortfall = shortfall.isPresent() ? shortfall : makeUp(order.count(), source, filter, written);
            shortfall = shortfall.map(why -> String.format(
                    Locale.ROOT,
                    "made %,d of %,d puzzles: %s",
                    written.getAsLong(),
                    order.count(),
                    why.replaceFirst("^made [^:]*: ", "")));
        }
        dropped = filter.dropped();
        return written.getAsLong() == countOf(task) ? Optional.empty() : shortfall;
    }

    private static long countOf(Task task) {
        return task instanceof InputlessTask order ? order.count() : -1;
    }

    private static Optional<String> runPart(Task part, ResultOutput.ResultSource source, ResultWriter writer)
            throws IOException {
        ShortfallFilter results = new ShortfallFilter(part, writer);
        source.writeTo(results);
        return results.shortfall();
    }

    /** Each further part is twice as long while nothing new turns up, so that there are few. */
    private Optional<String> makeUp(
            long count, ResultOutput.ResultSource source, RepeatFilter filter, LongSupplier written)
            throws IOException {
        ResultWriter upToCount = new ResultWriter() {
            @Override
            public void write(Result result) throws IOException {
                if (written.getAsLong() < count) {
                    filter.write(result);
                }
            }

            @Override
            public void flush() throws IOException {
                filter.flush();
            }
        };
        long tried = count;
        long fruitless = 0;
        while (written.getAsLong() < count) {
            if (fruitless > known.size() + MOST_FRUITLESS) {
                return Optional.of("only disguises of known puzzles turn up; relax the order, or raise --size");
            }
            long before = written.getAsLong();
            long more = Math.max(count - before, fruitless);
            ResultOutput.Continuation next = source.following(tried, more).orElse(null);
            Optional<String> shortfall =
                    next == null ? Optional.empty() : runPart(next.task(), next.source(), upToCount);
            if (next == null || shortfall.isPresent()) {
                return shortfall;
            }
            tried += more;
            fruitless = written.getAsLong() > before ? 0 : fruitless + more;
        }
        return Optional.empty();
    }

    long dropped() {
        return dropped;
    }

    /** To follow the summary; empty unless repeats were sought. */
    String summary() {
        return wanted
                ? String.format(Locale.ROOT, "; %,d %s left out", dropped, dropped == 1 ? "repeat" : "repeats")
                : "";
    }
}
