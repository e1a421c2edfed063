package dev.ninefold.benchmarks.grade;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.BenchmarkPuzzle;
import dev.ninefold.benchmarks.CpuClock;
import dev.ninefold.benchmarks.ExternalCommand;
import dev.ninefold.grade.Grade;
import dev.ninefold.grade.Grader;
import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Rating;
import dev.ninefold.symmetry.Shuffle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;

/**
 * Compares ratings with those of tables that have a {@code rating} column, and times them on one warm thread,
 * beside skfr. Odd and even rows are reported apart, so that one half can be held out while differences are studied.
 */
public final class GraderBenchmark {
    private static final double WARM_UP_SECONDS = 10;

    /** The two programs take turns and report their means, so that a busy machine affects both alike. */
    private static final double MEASURED_SECONDS = 5;

    private final Grader grader = new Grader();
    private final List<Grid> puzzles = new ArrayList<>();
    private final List<Rating> expected = new ArrayList<>();
    private final List<Grade> grades = new ArrayList<>();

    private GraderBenchmark(Path file, int every) throws IOException {
        List<BenchmarkPuzzle> samples = BenchmarkPuzzle.read(file);
        for (int row = 0; row < samples.size(); row += every) {
            puzzles.add(samples.get(row).puzzle());
            expected.add(samples.get(row).rating());
        }
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        BenchmarkArguments given = new BenchmarkArguments(arguments).only("--skfr", "--every", "--shuffles");
        for (Path file : given.files()) {
            GraderBenchmark benchmark = new GraderBenchmark(file, Integer.parseInt(given.value("--every", "1")));
            System.out.printf("%s: %d puzzles%n", file.getFileName(), benchmark.puzzles.size());
            benchmark.run(given.peer("--skfr").orElse(null));
            benchmark.shuffle(Integer.parseInt(given.value("--shuffles", "0")));
        }
    }

    private void run(@Nullable ExternalCommand skfr) throws IOException, InterruptedException {
        long warmAt = CpuClock.nanos() + (long) (WARM_UP_SECONDS * 1e9);
        for (int i = 0; CpuClock.nanos() < warmAt; i++) {
            grader.grade(puzzles.get(i % puzzles.size()));
        }
        Map<String, Rating> theirs = new HashMap<>();
        double ourSeconds = 0;
        double theirSeconds = 0;
        int rounds = 0;
        for (; ourSeconds + theirSeconds < MEASURED_SECONDS; rounds++) {
            ourSeconds += gradeAll();
            theirSeconds += skfr == null ? 0 : runSkfr(skfr, theirs);
        }
        Map<String, Rating> ours = new HashMap<>();
        for (int i = 0; i < puzzles.size(); i++) {
            if (grades.get(i) instanceof Grade.Rated rated) {
                ours.put(puzzles.get(i).toString(), rated.rating());
            }
        }
        System.out.printf("  %-20s %7s %11s %11s%n", "", "exact", "within 0.1", "within 0.2");
        printAgreement("ninefold", ours, _ -> true);
        printAgreement("ninefold, odd rows", ours, i -> i % 2 == 0);
        printAgreement("ninefold, even rows", ours, i -> i % 2 == 1);
        System.out.printf(
                "  %d got no rating%n",
                grades.stream().filter(grade -> !(grade instanceof Grade.Rated)).count());
        double millis = 1e3 / rounds / puzzles.size();
        if (skfr != null) {
            printAgreement("skfr", theirs, _ -> true);
            System.out.printf(
                    "  skfr takes %.3f ms a puzzle, %.1f times as long%n",
                    theirSeconds * millis, theirSeconds / ourSeconds);
        }
        System.out.printf("  ninefold takes %.3f ms a puzzle%n", ourSeconds * millis);
    }

    /** Returns the CPU seconds taken. */
    private double gradeAll() {
        long start = CpuClock.nanos();
        grades.clear();
        puzzles.forEach(puzzle -> grades.add(grader.grade(puzzle)));
        return CpuClock.secondsSince(start);
    }

    /** Told {@code -iNAME}, skfr reads NAME.txt and writes lines of {@code puzzle ED=7.2/1.2/1.2} to NAME_rat.txt. */
    private double runSkfr(ExternalCommand skfr, Map<String, Rating> ratings) throws IOException, InterruptedException {
        Path folder = Files.createTempDirectory("ninefold-skfr");
        try {
            Files.write(
                    folder.resolve("in.txt"),
                    puzzles.stream().map(Grid::toString).toList());
            double seconds =
                    skfr.run(folder.resolve("log"), "-i" + folder.resolve("in")).cpuSeconds();
            for (String line : Files.readAllLines(folder.resolve("in_rat.txt"))) {
                String[] fields = line.split(" ED=|/", -1);
                ratings.put(fields[0], Rating.parse(fields[1].strip()));
            }
            return seconds;
        } finally {
            PathUtils.deleteDirectory(folder);
        }
    }

    private void printAgreement(String name, Map<String, Rating> ratings, IntPredicate rows) {
        List<Integer> errors = IntStream.range(0, puzzles.size())
                .filter(rows)
                .mapToObj(i -> Math.abs(ratings.getOrDefault(puzzles.get(i).toString(), Rating.MAX)
                                .tenths()
                        - expected.get(i).tenths()))
                .toList();
        System.out.printf(
                "  %-20s %6.1f%% %10.1f%% %10.1f%%%n", name, within(errors, 0), within(errors, 1), within(errors, 2));
    }

    private static double within(List<Integer> errors, int tenths) {
        return 100.0 * errors.stream().filter(error -> error <= tenths).count() / errors.size();
    }

    private void shuffle(int times) {
        for (int i = 0; i < puzzles.size(); i++) {
            for (int seed = 0; seed < times; seed++) {
                if (!grader.grade(Shuffle.of(puzzles.get(i), seed, i)).equals(grades.get(i))) {
                    throw new IllegalStateException("a shuffle changed the grade of " + puzzles.get(i));
                }
            }
        }
        if (times > 0) {
            System.out.printf("  every grade is the same after %d shuffles%n", times);
        }
    }
}
