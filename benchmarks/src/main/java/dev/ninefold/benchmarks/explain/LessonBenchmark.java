package dev.ninefold.benchmarks.explain;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.BenchmarkPuzzle;
import dev.ninefold.benchmarks.ExternalCommand;
import dev.ninefold.logic.Rating;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/**
 * Explains the puzzles rated 7.5 to 9.0 of a table that has a {@code rating} column, as a whole command on one thread
 * and beside HoDoKu, and counts the steps that branch.
 */
public final class LessonBenchmark {

    private static final Rating LOWEST = Rating.parse("7.5");
    private static final Rating HIGHEST = Rating.parse("9.0");

    private static final Pattern OUR_BRANCHING =
            Pattern.compile("(?m)^\\d+\\. (death-blossom|nishio|[a-z-]*forcing-chain[a-z-]*) ");
    private static final Pattern OUR_PUZZLE = Pattern.compile("(?m)^1\\. ");

    private static final Pattern HODOKU_BRANCHING =
            Pattern.compile("(?m)^ +(Forcing (Chain|Net)|Kraken|Death Blossom|Template|Brute Force)");
    private static final Pattern HODOKU_PUZZLE = Pattern.compile("(?m)^[.0-9]{81} #");

    private LessonBenchmark() {}

    public static void main(String[] words) throws IOException, InterruptedException {
        BenchmarkArguments arguments = new BenchmarkArguments(words).only("--hodoku");
        List<String> puzzles = BenchmarkPuzzle.read(arguments.file(0)).stream()
                .filter(sample ->
                        !LOWEST.isAbove(sample.rating()) && !sample.rating().isAbove(HIGHEST))
                .map(sample -> sample.puzzle().toString())
                .toList();
        Path input = Files.write(Files.createTempFile("puzzles", ".txt"), puzzles);
        Path output = Files.createTempFile("lessons", ".txt");
        try {
            System.out.printf(
                    "%-10s %8s %16s %16s %8s %8s%n", "", "puzzles", "never branch", "steps that do", "wall s", "CPU s");
            ExternalCommand ninefold = new ExternalCommand("command");
            String launcher =
                    Path.of(System.getProperty("ninefold.root"), "ninefold").toString();
            // The first run of a build writes its start-up cache.
            ninefold.run(output, launcher, "explain", puzzles.getFirst());
            print(
                    "Ninefold",
                    ninefold.run(output, launcher, "explain", "--threads", "1", input.toString()),
                    output,
                    OUR_PUZZLE,
                    OUR_BRANCHING);
            ExternalCommand hodoku = arguments.peer("--hodoku").orElse(null);
            if (hodoku != null) {
                print(
                        "HoDoKu",
                        hodoku.run(Path.of("/dev/null"), "/bs", relative(input), "/vp", "/o", relative(output)),
                        output,
                        HODOKU_PUZZLE,
                        HODOKU_BRANCHING);
            }
        } finally {
            Files.delete(input);
            Files.delete(output);
        }
    }

    /** HoDoKu takes an argument that starts with a slash for an option. */
    private static String relative(Path file) {
        return Path.of("").toAbsolutePath().relativize(file).toString();
    }

    private static void print(String name, ExternalCommand.Timing timing, Path output, Pattern start, Pattern branching)
            throws IOException {
        long[] steps = start.splitAsStream("\n" + Files.readString(output))
                .skip(1)
                .mapToLong(lesson -> branching.matcher(lesson).results().count())
                .toArray();
        long clean = LongStream.of(steps).filter(count -> count == 0).count();
        System.out.printf(
                "%-10s %8d %9d (%3.0f%%) %16d %8.1f %8.1f%n",
                name,
                steps.length,
                clean,
                100.0 * clean / steps.length,
                LongStream.of(steps).sum(),
                timing.wallSeconds(),
                timing.cpuSeconds());
    }
}
