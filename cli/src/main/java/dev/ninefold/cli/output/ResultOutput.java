package dev.ninefold.cli.output;

import dev.ninefold.cli.output.file.Destination;
import dev.ninefold.cli.output.file.EarlyEndGuard;
import dev.ninefold.cli.output.file.FileDestination;
import dev.ninefold.cli.output.file.FolderDestination;
import dev.ninefold.cli.output.file.OutputFile;
import dev.ninefold.cli.output.file.OutputFileName;
import dev.ninefold.cli.terminal.ExitStatus;
import dev.ninefold.cli.terminal.Flags;
import dev.ninefold.cli.terminal.ProgressDisplay;
import dev.ninefold.cli.terminal.Terminal;
import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Output;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.run.PartProgressWriter;
import dev.ninefold.jobs.run.ResultCounts;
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

/**
 * Writes a job's results for the user, wherever they were computed. It chooses the format and the file, shows progress,
 * prints the summary and works out the exit status.
 */
public final class ResultOutput {
    /** Runs a job, giving each result to the writer. */
    public interface ResultSource {
        void writeTo(ResultWriter writer) throws IOException;

        /** How to get the remaining results after an early end, if anything would help. Any thread may call it. */
        Optional<String> resumeAdvice(Optional<Destination.KeptOutput> kept, boolean bySignal);

        /** For a job that generates, one for so many further puzzles of its series, if such a job can be made. */
        default Optional<Continuation> following(long skipped, long count) {
            return Optional.empty();
        }
    }

    /** A later part of a job's series. */
    public record Continuation(Task task, ResultSource source) {}

    private final Terminal terminal;
    private final Options options;
    private final Task task;
    private final ResultCounts resultCounts;
    private final AuxiliaryFiles files;
    private final RepeatRemoval repeats;
    private final Accuracy accuracy = new Accuracy();
    private final AtomicLong done = new AtomicLong();
    private Optional<String> shortfall = Optional.empty();

    /** The number of parts of the puzzle that is being counted in parts, which the bar then shows; otherwise 0. */
    private final AtomicLong parts = new AtomicLong();

    public ResultOutput(Terminal terminal, Options options, Task task) throws IOException {
        this.terminal = terminal;
        this.options = options;
        this.task = task;
        resultCounts = new ResultCounts(task);
        files = new AuxiliaryFiles(options);
        files.output(format(terminal, options)).check();
        repeats = new RepeatRemoval(options, task, this::warn);
    }

    /**
     * The format that {@code --format} or the name after {@code -o} asks for. Without either it is {@code pretty} at a
     * terminal and {@code line} elsewhere.
     *
     * @throws dev.ninefold.jobs.option.OptionException if the name and {@code --format} disagree
     */
    public static Format format(Terminal terminal, Options options) {
        Optional<Format> asked = options.get(OutputOptions.FORMAT);
        Optional<Path> path = options.get(Flags.OUTPUT);
        if (path.isEmpty()) {
            return asked.orElse(terminal.outIsScreen() ? Format.PRETTY : Format.LINE);
        }
        return isFolder(options)
                ? asked.orElse(Format.SVG)
                : new OutputFileName(path.get()).format(asked).orElse(Format.LINE);
    }

    private static boolean isFolder(Options options) {
        return FolderDestination.namesFolder(options.texts().getOrDefault(Flags.OUTPUT.name(), ""));
    }

    /**
     * Runs the job, and returns its {@link ExitStatus}.
     *
     * @param inputs the files that must not be overwritten
     * @param expectedPuzzles gives the length of the progress bar, or -1 while that is unknown
     */
    public int write(ResultSource source, List<Path> inputs, LongSupplier expectedPuzzles) throws IOException {
        long start = System.nanoTime();
        boolean quiet = options.isOn(Flags.QUIET);
        Optional<Path> path = options.get(Flags.OUTPUT);
        // No bar if the results go to the same terminal: they show progress, and the two would garble each other.
        boolean bar = !quiet && terminal.errIsScreen() && (path.isPresent() || !terminal.outIsScreen());
        ProgressDisplay progress = bar
                ? new ProgressDisplay(
                        terminal.err(), done::get, () -> parts.get() > 0 ? parts.get() : expectedPuzzles.getAsLong())
                : null;
        Runnable clearScreen = progress == null ? () -> {} : progress::stop;
        try {
            if (path.isPresent()) {
                writeToPath(source, path.get(), inputs, clearScreen);
            } else {
                ResultWriter writer = standardOutputWriter();
                run(source, writer);
                writer.finish();
            }
        } finally {
            clearScreen.run();
        }
        if (!quiet && resultCounts.puzzles() + repeats.dropped() > 1) {
            terminal.err().println(summary((System.nanoTime() - start) / 1e9));
        }
        if (accuracy.lacksEveryAnswer()) {
            throw new OptionException(
                    "no record has the field '" + options.texts().get("answer") + "'");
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

    private void writeToPath(ResultSource source, Path path, List<Path> inputs, Runnable clearScreen)
            throws IOException {
        List<Path> protectedFiles = new ArrayList<>(inputs);
        protectedFiles.add(Path.of("/dev/stdin"));
        protectedFiles.addAll(files.all());
        Output output = output(format(terminal, options));
        if (!isFolder(options) && OutputFile.isDevice(path)) {
            try (OutputFile device = new OutputFile(path, protectedFiles)) {
                ResultWriter writer = output.open(task.report(), device.stream());
                run(source, writer);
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
                new EarlyEndGuard(destination, new EarlyEndNotice(terminal.err(), task, source, clearScreen))) {
            run(source, guard);
            // If generate made no puzzle at all, an existing file is left as it is.
            if (shortfall.isEmpty() || resultCounts.puzzles() > 0) {
                guard.finish();
            }
        }
    }

    private ResultWriter standardOutputWriter() throws IOException {
        if (terminal.outIsScreen() && output(Format.LINE).format() == Format.PDF) {
            throw new IOException("a terminal cannot show a PDF; add -o book.pdf");
        }
        ResultWriter lines = open(Format.LINE, terminal.out());
        boolean formatOpen =
                terminal.outIsScreen() && !options.has(OutputOptions.FORMAT) && !options.has(OutputOptions.SORT);
        return formatOpen ? new TerminalResultWriter(open(Format.PRETTY, terminal.out()), lines) : lines;
    }

    private ResultWriter open(Format byDefault, OutputStream out) throws IOException {
        boolean bold = terminal.outIsScreen() && terminal.variable("NO_COLOR").isEmpty();
        return output(byDefault).withBold(bold).open(task.report(), out);
    }

    private Output output(Format byDefault) {
        return files.output(byDefault).withWarnings(this::warn);
    }

    private void warn(String warning) {
        terminal.err().println("ninefold: warning: " + warning);
    }

    private void run(ResultSource source, ResultWriter writer) throws IOException {
        try {
            shortfall = repeats.run(source, counting(writer), resultCounts::puzzles);
        } catch (IOException | RuntimeException e) {
            writer.flush();
            throw e;
        }
    }

    private PartProgressWriter counting(ResultWriter writer) {
        Format format = format(terminal, options);
        return new PartProgressWriter() {
            @Override
            public void write(Result result) throws IOException {
                resultCounts.add(format.asWritten(task.report(), result));
                done.setRelease(resultCounts.puzzles());
                parts.setRelease(0);
                accuracy.add(result.fields());
                writer.write(result);
            }

            @Override
            public void writeAll(PlainSolutions results) throws IOException {
                resultCounts.addAll(results);
                done.setRelease(resultCounts.puzzles());
                writer.writeAll(results);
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
                "%,d puzzles in %.2f s (%,.0f a second)%s%s%s",
                resultCounts.puzzles(),
                seconds,
                resultCounts.puzzles() / seconds,
                counts.isEmpty() ? "" : ": " + String.join(", ", counts),
                repeats.summary(),
                accuracy.summary());
    }
}
