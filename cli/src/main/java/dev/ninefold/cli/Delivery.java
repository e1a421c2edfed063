package dev.ninefold.cli;

import dev.ninefold.cli.output.Destination;
import dev.ninefold.cli.output.EarlyEndGuard;
import dev.ninefold.cli.output.FileDestination;
import dev.ninefold.cli.output.FolderDestination;
import dev.ninefold.cli.output.OutputFile;
import dev.ninefold.cli.output.OutputName;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Output;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.run.PartsWatcher;
import dev.ninefold.jobs.run.ResultCounts;
import dev.ninefold.jobs.run.ShortfallFilter;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.solve.Status;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;

/** Brings a job's results to the user, wherever they were computed: format, file, progress, summary, exit status. */
final class Delivery {
    /** Runs a job, giving each result to the writer. */
    interface Job {
        void writeTo(ResultWriter writer) throws IOException;

        /** What to do for the rest after an early end, if anything would help. Any thread may ask. */
        Optional<String> howToGoOn(Optional<Destination.Kept> kept, boolean bySignal);
    }

    private final Terminal terminal;
    private final Options options;
    private final Task task;
    private final ResultCounts resultCounts;
    private final AtomicLong done = new AtomicLong();
    private Optional<String> shortfall = Optional.empty();

    /** While one puzzle is being counted in parts, the bar shows those. Otherwise this is 0. */
    private final AtomicLong parts = new AtomicLong();

    Delivery(Terminal terminal, Options options, Task task) {
        this.terminal = terminal;
        this.options = options;
        this.task = task;
        resultCounts = new ResultCounts(task);
    }

    /**
     * The format that {@code --format} or the name after {@code -o} asks for, or else the richest that may be shown.
     *
     * @throws dev.ninefold.jobs.option.OptionException if that name promises another
     */
    static Format format(Terminal terminal, Options options) {
        Optional<Format> asked = options.get(OutputOptions.FORMAT);
        Optional<Path> path = options.get(Flags.OUTPUT);
        if (path.isEmpty()) {
            return asked.orElse(terminal.outIsScreen() ? Format.PRETTY : Format.LINE);
        }
        return isFolder(options)
                ? asked.orElse(Format.SVG)
                : new OutputName(path.get()).format(asked).orElse(Format.LINE);
    }

    private static boolean isFolder(Options options) {
        return FolderDestination.isMeant(options.texts().getOrDefault(Flags.OUTPUT.name(), ""));
    }

    int deliver(Job job, List<Path> inputs, LongSupplier expectedPuzzles) throws IOException {
        long start = System.nanoTime();
        boolean quiet = options.isOn(Flags.QUIET);
        Optional<Path> path = options.get(Flags.OUTPUT);
        // Results that scroll past are progress enough, and a bar among them would garble both.
        boolean bar = !quiet && terminal.errIsScreen() && (path.isPresent() || !terminal.outIsScreen());
        Progress progress = bar
                ? new Progress(
                        terminal.err(), done::get, () -> parts.get() > 0 ? parts.get() : expectedPuzzles.getAsLong())
                : null;
        Runnable clearScreen = progress == null ? () -> {} : progress::stop;
        try {
            if (path.isPresent()) {
                toPath(job, path.get(), inputs, clearScreen);
            } else {
                ResultWriter writer = toStandardOutput();
                run(job, writer);
                writer.finish();
            }
        } finally {
            clearScreen.run();
        }
        if (!quiet && resultCounts.puzzles() > 1) {
            terminal.err().println(summary((System.nanoTime() - start) / 1e9));
        }
        if (shortfall.isPresent()) {
            terminal.err().println("ninefold: " + shortfall.get());
            return ExitStatus.SOME_IMPROPER;
        }
        for (Status status : resultCounts.byStatus().keySet()) {
            if (!task.isProper(status)) {
                return ExitStatus.SOME_IMPROPER;
            }
        }
        return ExitStatus.ALL_PROPER;
    }

    private void toPath(Job job, Path path, List<Path> inputs, Runnable clearScreen) throws IOException {
        List<Path> protectedFiles = new ArrayList<>(inputs);
        protectedFiles.add(Path.of("/dev/stdin"));
        Output output = output(format(terminal, options));
        if (!isFolder(options) && OutputFile.isDevice(path)) {
            try (OutputFile device = new OutputFile(path, protectedFiles)) {
                ResultWriter writer = output.open(task.report(), device.stream());
                run(job, writer);
                writer.finish();
                device.commit();
            }
            return;
        }
        if (isFolder(options) && output.format() != Format.SVG) {
            throw new IOException(path + " is a folder, which only svg can fill; -o needs the name of a file");
        }
        Destination destination = isFolder(options)
                ? new FolderDestination(path, protectedFiles, output, task.report())
                : new FileDestination(path, protectedFiles, output, task.report());
        try (EarlyEndGuard guard =
                new EarlyEndGuard(destination, new EarlyEndNotice(terminal.err(), task, job, clearScreen))) {
            run(job, guard);
            // An order that made nothing has nothing to put in the old file's place.
            if (shortfall.isEmpty() || resultCounts.puzzles() > 0) {
                guard.finish();
            }
        }
    }

    private ResultWriter toStandardOutput() throws IOException {
        if (terminal.outIsScreen() && output(Format.LINE).format() == Format.PDF) {
            throw new IOException("a terminal cannot show a PDF; add -o book.pdf");
        }
        ResultWriter lines = open(Format.LINE, terminal.out());
        boolean undecided = terminal.outIsScreen() && !options.has(OutputOptions.FORMAT);
        return undecided ? new ScreenWriter(open(Format.PRETTY, terminal.out()), lines) : lines;
    }

    private ResultWriter open(Format byDefault, OutputStream out) throws IOException {
        boolean bold = terminal.outIsScreen() && terminal.variable("NO_COLOR").isEmpty();
        return output(byDefault).withBold(bold).open(task.report(), out);
    }

    private Output output(Format byDefault) {
        return OutputOptions.output(options, byDefault)
                .withWarnings(warning -> terminal.err().println("ninefold: warning: " + warning));
    }

    private void run(Job job, ResultWriter writer) throws IOException {
        ShortfallFilter results = new ShortfallFilter(task, counting(writer));
        try {
            job.writeTo(results);
        } catch (IOException | RuntimeException e) {
            writer.flush();
            throw e;
        }
        shortfall = results.shortfall();
    }

    private PartsWatcher counting(ResultWriter writer) {
        return new PartsWatcher() {
            @Override
            public void write(Result result) throws IOException {
                resultCounts.add(result);
                done.setRelease(resultCounts.puzzles());
                parts.setRelease(0);
                writer.write(result);
            }

            @Override
            public void progress(int partsDone, int allParts) {
                done.setRelease(partsDone);
                parts.setRelease(allParts);
            }

            @Override
            public void flush() throws IOException {
                writer.flush();
            }
        };
    }

    private String summary(double seconds) {
        List<String> counts = new ArrayList<>();
        resultCounts
                .byStatus()
                .forEach((status, count) -> counts.add(String.format(Locale.ROOT, "%,d %s", count, status)));
        return String.format(
                Locale.ROOT,
                "%,d puzzles in %.2f s (%,.0f a second)%s",
                resultCounts.puzzles(),
                seconds,
                resultCounts.puzzles() / seconds,
                counts.isEmpty() ? "" : ": " + String.join(", ", counts));
    }
}
