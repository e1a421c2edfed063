package dev.ninefold.benchmarks.generate;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.CpuClock;
import dev.ninefold.benchmarks.ExternalCommand;
import dev.ninefold.generate.ChoiceCounter;
import dev.ninefold.generate.Generated;
import dev.ninefold.generate.Generator;
import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.generate.Recipe;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Solver;
import dev.ninefold.symmetry.Canonical;
import dev.ninefold.symmetry.Symmetry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Times the generator in CPU seconds of one warm thread, beside the peers that are named. */
public final class GeneratorBenchmark {
    private static final List<String> PARTS =
            List.of("levels", "rare", "rarest", "solo", "killer", "spread", "variety");

    private static final int TRIALS = 4;
    private static final double SECONDS_A_TRIAL = 0.75;

    private final BenchmarkArguments given;

    private GeneratorBenchmark(BenchmarkArguments given) {
        this.given = given;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        BenchmarkArguments given = new BenchmarkArguments(arguments).only("--tdoku", "--qqwing", "--solo");
        List<String> parts = given.rest();
        if (!PARTS.containsAll(parts)) {
            throw new BenchmarkArguments.UsageException("the parts are " + String.join(", ", PARTS));
        }
        GeneratorBenchmark benchmark = new GeneratorBenchmark(given);
        print("%d lanes", Solver.startLanes());
        for (String part : parts.isEmpty() ? PARTS : parts) {
            switch (part) {
                case "levels" -> benchmark.levels();
                case "rare" -> rare();
                case "rarest" -> rarest();
                case "solo" -> benchmark.solo();
                case "killer" -> benchmark.killer();
                case "spread" -> spread();
                default -> variety();
            }
        }
    }

    private void levels() throws IOException, InterruptedException {
        compare("minimal", Recipe.builder().minimal(true), peerRate("--tdoku", "10000"));
        double expert = peerRate("--qqwing", "--one-line", "--difficulty", "expert", "--generate", "200");
        for (Level level : Level.values()) {
            compare(level.toString(), Recipe.builder().level(level), expert);
        }
    }

    /** Solo's "advanced" puzzles need subsets, its "basic" ones only singles, and all have a half turn's symmetry. */
    private void solo() throws IOException, InterruptedException {
        Rating from = Technique.NAKED_PAIR.baseRating();
        Rating to = Level.DIFFICULT.highest();
        compare("16x16, 3.0..4.4", symmetric(16).rating(from, to), peerRate("--solo", "--generate", "8", "4x4da"));
        compare("25x25, easy", symmetric(25).level(Level.EASY), peerRate("--solo", "--generate", "2", "5x5db"));
        compare(
                "X, 3.0..4.4",
                symmetric(9, Variant.X).rating(from, to),
                peerRate("--solo", "--generate", "100", "3x3xda"));
    }

    /** Most of the killers that Solo calls intermediate are medium here. */
    private void killer() throws IOException, InterruptedException {
        for (Level level : List.of(Level.MEDIUM, Level.EASY, Level.DIFFICULT)) {
            compare(
                    "killer, " + level,
                    Recipe.builder().kinds(PuzzleKind.KILLER).level(level).clues(0, 0),
                    peerRate("--solo", "--generate", "200", "3x3kdi"));
        }
    }

    private static Recipe.Builder symmetric(int size, Variant... variants) {
        return Recipe.builder().shape(Shape.of(Box.ofSize(size), variants)).symmetry(Symmetry.ROTATE180);
    }

    private static void rare() {
        for (Technique technique : List.of(Technique.X_WING, Technique.SWORDFISH, Technique.XYZ_WING, Technique.BUG)) {
            print(
                    "20 that require %s: %.1f s",
                    technique, seconds(Recipe.builder().requires(technique), 1, 20));
        }
        print("20 rated 9.0 and up: %.1f s", seconds(Recipe.builder().rating(new Rating(90), Rating.MAX), 1, 20));
    }

    private static void spread() {
        for (Variant variant : List.of(Variant.SAMURAI, Variant.CUBE, Variant.CUBE_X)) {
            Recipe.Builder order = Recipe.builder().shape(Shape.of(Box.CLASSIC, variant));
            seconds(order, 0, 10);
            printSpread(variant.toString(), 100, _ -> order);
        }
    }

    /** The patterns are known to work, since each is that of a puzzle. */
    private static void rarest() {
        printSpread("18 givens", 40, _ -> Recipe.builder().clues(18, 18));
        printSpread("17 givens", 10, _ -> Recipe.builder().clues(17, 17));
        printSpread("rated 10.0 and up", 20, _ -> Recipe.builder().rating(new Rating(100), Rating.MAX));
        for (int clues : new int[] {22, 20}) {
            Generator source =
                    new Generator(Recipe.builder().clues(clues, clues).build());
            printSpread("patterns of " + clues + " givens", 50, seed -> {
                Grid known = source.generate(seed).orElseThrow().puzzle();
                return Recipe.builder()
                        .pattern(IntStream.range(0, known.layout().cellCount())
                                .filter(cell -> known.digit(cell) != 0)
                                .toArray());
            });
        }
    }

    /** Times the first puzzle of each of so many seeds. */
    private static void printSpread(String name, int seeds, LongFunction<Recipe.Builder> order) {
        double[] times = LongStream.rangeClosed(1, seeds)
                .mapToDouble(seed -> 1000 * seconds(order.apply(seed), seed, 1))
                .sorted()
                .toArray();
        DoubleSummaryStatistics all = Arrays.stream(times).summaryStatistics();
        print(
                "%s, %d seeds: mean %.0f ms, median %.0f ms, slowest %.0f ms",
                name, seeds, all.getAverage(), times[seeds / 2], all.getMax());
    }

    private static void variety() {
        Set<Grid> forms = new HashSet<>();
        make(Recipe.builder(), 1, 100_000, made -> forms.add(Canonical.of(made.puzzle())));
        print("100,000 puzzles have %,d canonical forms", forms.size());
        for (Level level : List.of(Level.VERY_EASY, Level.EASY, Level.MEDIUM, Level.DIFFICULT, Level.FIENDISH)) {
            Recipe.Builder order = Recipe.builder().level(level);
            print(
                    "%s: %.1f choices, and %.1f with a single path",
                    level, choices(order, 500), choices(order.singlePath(true), 10));
        }
    }

    private static double choices(Recipe.Builder order, int count) {
        ChoiceCounter choiceCounter = new ChoiceCounter();
        DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        make(order, 1, count, made -> all.accept(choiceCounter.of(made.puzzle(), made.solution())));
        return all.getAverage();
    }

    /** Warms up while it finds a count that fills a trial. Three trials of that count then give the rate. */
    private static void compare(String name, Recipe.Builder order, double peerRate) {
        long count = 1;
        while (seconds(order, 0, count) < SECONDS_A_TRIAL) {
            count *= 2;
        }
        double spent = 0;
        for (int trial = 1; trial < TRIALS; trial++) {
            spent += seconds(order, trial, count);
        }
        double rate = (TRIALS - 1) * count / spent;
        String beside = Double.isNaN(peerRate)
                ? ""
                : String.format(Locale.ROOT, "; the peer %,.1f; %.1fx", peerRate, rate / peerRate);
        print("%s: %,.1f a second%s", name, rate, beside);
    }

    /** Puzzles a second of a peer that prints one a line, or NaN if it was not named. */
    private double peerRate(String name, String... arguments) throws IOException, InterruptedException {
        ExternalCommand peer = given.peer(name).orElse(null);
        if (peer == null) {
            return Double.NaN;
        }
        Path output = Files.createTempFile("generated", ".txt");
        try {
            double seconds = peer.run(output, arguments).cpuSeconds();
            return Files.readAllLines(output).size() / seconds;
        } finally {
            Files.delete(output);
        }
    }

    private static double seconds(Recipe.Builder order, long seed, long count) {
        long start = CpuClock.nanos();
        make(order, seed, count, _ -> {});
        return CpuClock.secondsSince(start);
    }

    private static void make(Recipe.Builder order, long seed, long count, Consumer<Generated> sink) {
        Generator.Ending ending = new Generator(order.build()).generate(seed, 1, count, sink);
        if (ending != Generator.Ending.COMPLETE) {
            throw new IllegalStateException("seed " + seed + " ended with " + ending);
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
