package dev.ninefold.benchmarks.run;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.count.CountBenchmark;
import dev.ninefold.benchmarks.count.EstimateAccuracy;
import dev.ninefold.benchmarks.drill.FaultDrill;
import dev.ninefold.benchmarks.drill.FullDiskDrill;
import dev.ninefold.benchmarks.endtoend.CommandLineBenchmark;
import dev.ninefold.benchmarks.endtoend.HttpBenchmark;
import dev.ninefold.benchmarks.endtoend.LoadBenchmark;
import dev.ninefold.benchmarks.endtoend.PublicTopicsBenchmark;
import dev.ninefold.benchmarks.endtoend.ReaderBenchmark;
import dev.ninefold.benchmarks.endtoend.ScalingBenchmark;
import dev.ninefold.benchmarks.explain.HintLatency;
import dev.ninefold.benchmarks.explain.LessonBenchmark;
import dev.ninefold.benchmarks.generate.GeneratorBenchmark;
import dev.ninefold.benchmarks.generate.KindBenchmark;
import dev.ninefold.benchmarks.grade.EffortFit;
import dev.ninefold.benchmarks.grade.GraderBenchmark;
import dev.ninefold.benchmarks.grade.RuleSoundnessCheck;
import dev.ninefold.benchmarks.grade.SoundnessCheck;
import dev.ninefold.benchmarks.shapes.ShapeBenchmark;
import dev.ninefold.benchmarks.simulation.ManyWorkersBenchmark;
import dev.ninefold.benchmarks.solve.ReleaseBenchmark;
import dev.ninefold.benchmarks.solve.RuleBenchmark;
import dev.ninefold.benchmarks.solve.SolverBenchmark;
import dev.ninefold.benchmarks.textbook.StrategyTable;
import java.util.List;

/** Runs the benchmark that the first argument names. */
public final class BenchmarkRunner {
    @FunctionalInterface
    private interface Program {
        void run(String[] arguments) throws Exception;
    }

    private record Benchmark(String name, String usage, Program program) {}

    private static final List<Benchmark> BENCHMARKS = List.of(
            new Benchmark(
                    "solvers", "[--peer COMMAND] FILE...: each 9x9 path, warm, beside a peer", SolverBenchmark::main),
            new Benchmark(
                    "release", "ENGINE_JAR FILE...: the warm solver beside another release", ReleaseBenchmark::main),
            new Benchmark(
                    "counts",
                    "[--peer COMMAND] [GRID...]: exact counts of millions, beside a peer",
                    CountBenchmark::main),
            new Benchmark(
                    "estimates",
                    "[--seeds N] [--max-steps N]: how well estimates cover known counts",
                    EstimateAccuracy::main),
            new Benchmark("strategies", "FILE...: the guesses of each textbook strategy", StrategyTable::main),
            new Benchmark(
                    "rules",
                    "[--iss FOLDER] [--max-steps N] FILE: puzzles with rules, beside Interactive Sudoku Solver",
                    RuleBenchmark::main),
            new Benchmark("shapes", "[FILE...]: the general search and the canonical form", ShapeBenchmark::main),
            new Benchmark(
                    "grades",
                    "[--skfr COMMAND] [--every N] [--shuffles N] FILE...: accuracy and speed of ratings",
                    GraderBenchmark::main),
            new Benchmark("effort", "FILE: fits effort to solving times, and cross-validates it", EffortFit::main),
            new Benchmark(
                    "hints", "FILE...: the time for one hint, at every position of rated puzzles", HintLatency::main),
            new Benchmark(
                    "lessons",
                    "[--hodoku COMMAND] FILE: how often hard explanations branch, beside HoDoKu",
                    LessonBenchmark::main),
            new Benchmark(
                    "soundness", "[COUNT]: no step is wrong on a million generated puzzles", SoundnessCheck::main),
            new Benchmark(
                    "rule-soundness",
                    "[--count N] [FILE]: no step under rules is wrong, on generated puzzles or a file",
                    RuleSoundnessCheck::main),
            new Benchmark(
                    "command",
                    "[--tdoku COMMAND] [--skfr COMMAND] [--qqwing COMMAND] EASY HARD RANDOM: whole commands, cold",
                    CommandLineBenchmark::main),
            new Benchmark("read", "FILE: each kind of input against plain lines", ReaderBenchmark::main),
            new Benchmark("road", "[--peer COMMAND] EASY HARD: HTTP in, Kafka, HTTP out", HttpBenchmark::main),
            new Benchmark(
                    "topics",
                    "EASY: one-puzzle messages from the requests topic to the replies topic",
                    PublicTopicsBenchmark::main),
            new Benchmark("load", "HARD: latency, memory and recovery of a busy standalone", LoadBenchmark::main),
            new Benchmark("scaling", "HARD: two workers against one, and the cost of a chunk", ScalingBenchmark::main),
            new Benchmark(
                    "fleet",
                    "[--seconds N] [--workers N,N] [--work KIND,KIND]: workers that only wait",
                    ManyWorkersBenchmark::main),
            new Benchmark(
                    "drill",
                    "[--faults N] [--seed N]: jobs under kills, pauses, power cuts and poisonous chunks",
                    FaultDrill::main),
            new Benchmark(
                    "disk", "FOLDER: fills the small file system that FOLDER is on, in mid-job", FullDiskDrill::main),
            new Benchmark(
                    "generate",
                    "[--tdoku COMMAND] [--qqwing COMMAND] [--solo COMMAND] "
                            + "[levels|rare|rarest|solo|killer|spread|variety]...",
                    GeneratorBenchmark::main),
            new Benchmark(
                    "kinds",
                    "[--iss FOLDER]: generates each kind of puzzle with rules, and checks them",
                    KindBenchmark::main),
            new Benchmark(
                    "jmh", "[PATTERN] [JMH OPTION...]: microbenchmarks; -l lists them", org.openjdk.jmh.Main::main));

    private BenchmarkRunner() {}

    public static void main(String[] arguments) throws Exception {
        for (Benchmark benchmark : BENCHMARKS) {
            if (arguments.length > 0 && benchmark.name().equals(arguments[0])) {
                try {
                    benchmark
                            .program()
                            .run(List.of(arguments).subList(1, arguments.length).toArray(String[]::new));
                } catch (BenchmarkArguments.UsageException e) {
                    System.err.println(
                            e.getMessage() + "; usage: benchmarks/run " + benchmark.name() + " " + benchmark.usage());
                    System.exit(2);
                }
                return;
            }
        }
        System.err.println("Usage: benchmarks/run NAME [ARGUMENT...]");
        BENCHMARKS.forEach(benchmark -> System.err.println("  " + benchmark.name() + " " + benchmark.usage()));
        System.exit(2);
    }
}
