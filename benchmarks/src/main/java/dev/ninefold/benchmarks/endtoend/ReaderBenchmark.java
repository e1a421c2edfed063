package dev.ninefold.benchmarks.endtoend;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.CpuClock;
import dev.ninefold.benchmarks.ExternalCommand;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.formats.read.PuzzleReader;
import dev.ninefold.formats.record.Content;
import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Solver;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BinaryOperator;

/** Times the readers alone on the same puzzles in each form, and then {@code solve} on lines and on a CSV file. */
public final class ReaderBenchmark {
    private static final int TRIALS = 3;
    private static final int MILLION = 1_000_000;

    /** One way to write a puzzle and its solution. */
    private record Form(String name, int count, String header, BinaryOperator<String> row) {}

    private static final Form LINES = new Form("plain lines", MILLION, "", (puzzle, _) -> puzzle);
    private static final Form KAGGLE = new Form(
            "Kaggle CSV",
            MILLION,
            "quizzes,solutions\n",
            (puzzle, solution) -> puzzle.replace('.', '0') + "," + solution);
    private static final List<Form> FORMS = List.of(
            LINES,
            KAGGLE,
            new Form(
                    "lines with a hash and a rating",
                    MILLION / 10,
                    "",
                    (puzzle, _) -> "0000183b300c " + puzzle + "  1.5"),
            new Form(
                    "JSON Lines",
                    MILLION / 10,
                    "",
                    (puzzle, solution) -> "{\"puzzle\":\"" + puzzle + "\",\"solution\":\"" + solution + "\"}"),
            new Form("grids", MILLION / 50, "", (puzzle, _) -> puzzle.replaceAll(".{9}", "$0\n")));

    private ReaderBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        List<Grid> puzzles = Files.readAllLines(new BenchmarkArguments(arguments).file(0)).stream()
                .map(Grid::parse)
                .toList();
        List<String> solutions = new Solver()
                .solveEach(puzzles).stream()
                        .map(outcome -> outcome.solution().orElseThrow().toString())
                        .toList();
        try (TestCluster cluster = TestCluster.inCheckout("read")) {
            for (Form form : FORMS) {
                Path file = cluster.folder().resolve(form.name());
                try (Writer out = Files.newBufferedWriter(file)) {
                    out.write(form.header());
                    for (int i = 0; i < form.count(); i++) {
                        out.write(form.row()
                                        .apply(
                                                puzzles.get(i % puzzles.size()).toString(),
                                                solutions.get(i % puzzles.size()))
                                + "\n");
                    }
                }
                Measurements.print(
                        "reading " + form.name() + ", a puzzle",
                        1e6 * Measurements.sortedTimes(TRIALS, () -> read(file, form.count()))[0] / form.count(),
                        "us");
            }
            double lines = solve(cluster, LINES);
            double table = solve(cluster, KAGGLE);
            Workload.requireSame(solved(cluster, LINES), solved(cluster, KAGGLE));
            Measurements.print("solve, a million plain lines, CPU of the whole process", lines, "s");
            Measurements.print("solve, a million rows of Kaggle CSV", table, "s");
            Measurements.print("the speed of CSV against plain lines", lines / table, "x");
        }
    }

    /** The CPU seconds that reading takes. */
    private static double read(Path file, int expected) throws IOException {

        AtomicLong whole = new AtomicLong();
        long start = CpuClock.nanos();
        try (InputStream in = Files.newInputStream(file)) {
            new PuzzleReader(entry ->
                            whole.setPlain(whole.getPlain() + (entry.content() instanceof Content.Puzzle ? 1 : 0)))
                    .read(in, null);
        }
        if (whole.get() != expected) {
            throw new IllegalStateException(whole + " of the " + expected + " puzzles in " + file + " were read");
        }
        return CpuClock.secondsSince(start);
    }

    private static double solve(TestCluster cluster, Form form) throws IOException, InterruptedException {
        String launcher =
                Path.of(System.getProperty("ninefold.root"), "ninefold").toString();
        String input = cluster.folder().resolve(form.name()).toString();
        return Measurements.sortedTimes(
                TRIALS,
                () -> new ExternalCommand("command")
                        .run(solved(cluster, form), launcher, "solve", "--threads=1", input)
                        .cpuSeconds())[0];
    }

    private static Path solved(TestCluster cluster, Form form) {
        return cluster.folder().resolve(form.name() + " solved");
    }
}
