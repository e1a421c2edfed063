package dev.ninefold.benchmarks.run;

import dev.ninefold.benchmarks.Arguments;
import dev.ninefold.benchmarks.count.CountRace;
import dev.ninefold.benchmarks.count.Coverage;
import dev.ninefold.benchmarks.drill.DiskDrill;
import dev.ninefold.benchmarks.drill.Drill;
import dev.ninefold.benchmarks.explain.HintLatency;
import dev.ninefold.benchmarks.fleet.Fleet;
import dev.ninefold.benchmarks.generate.GeneratorRace;
import dev.ninefold.benchmarks.grade.EffortFit;
import dev.ninefold.benchmarks.grade.GraderRace;
import dev.ninefold.benchmarks.grade.Soundness;
import dev.ninefold.benchmarks.shapes.ShapeTimes;
import dev.ninefold.benchmarks.solve.SolverRace;
import dev.ninefold.benchmarks.system.CommandTimes;
import dev.ninefold.benchmarks.system.Load;
import dev.ninefold.benchmarks.system.ReadTimes;
import dev.ninefold.benchmarks.system.RoadTimes;
import dev.ninefold.benchmarks.system.Scaling;
import dev.ninefold.benchmarks.system.TopicTimes;
import dev.ninefold.benchmarks.textbook.StrategyTable;
import java.util.List;

/** Runs the benchmark that the first argument names. */
public final class Main {
    @FunctionalInterface
    private interface Program {
        void run(String[] arguments) throws Exception;
    }

    private record Entry(String name, String usage, Program program) {}

    private static final List<Entry> BENCHMARKS = List.of(
            new Entry("solvers", "[--peer COMMAND] FILE...: each 9x9 path, warm, beside a peer", SolverRace::main),
            new Entry("counts", "[--peer COMMAND] [GRID...]: exact counts of millions, beside a peer", CountRace::main),
            new Entry(
                    "estimates", "[--seeds N] [--max-steps N]: how well estimates cover known counts", Coverage::main),
            new Entry("strategies", "FILE...: the guesses of each textbook strategy", StrategyTable::main),
            new Entry("shapes", "[FILE...]: the general search and the canonical form", ShapeTimes::main),
            new Entry(
                    "grades",
                    "[--skfr COMMAND] [--every N] [--shuffles N] FILE...: accuracy and speed of ratings",
                    GraderRace::main),
            new Entry("effort", "FILE: fits effort to solving times, and cross-validates it", EffortFit::main),
            new Entry("hints", "FILE...: the time for one hint, at every position of rated puzzles", HintLatency::main),
            new Entry("soundness", "[COUNT]: no step is wrong on a million generated puzzles", Soundness::main),
            new Entry("command", "[--peer COMMAND] EASY HARD: the whole command line, cold", CommandTimes::main),
            new Entry("read", "FILE: each kind of input against plain lines", ReadTimes::main),
            new Entry("road", "[--peer COMMAND] EASY HARD: HTTP in, Kafka, HTTP out", RoadTimes::main),
            new Entry(
                    "topics",
                    "EASY: one-puzzle messages from the requests topic to the replies topic",
                    TopicTimes::main),
            new Entry("load", "HARD: latency, memory and recovery of a busy standalone", Load::main),
            new Entry("scaling", "HARD: two workers against one, and the cost of a chunk", Scaling::main),
            new Entry("fleet", "[--seconds N] [--workers N,N] [--work KIND,KIND]: workers that only wait", Fleet::main),
            new Entry(
                    "drill",
                    "[--faults N] [--seed N]: jobs under kills, pauses, power cuts and poisonous chunks",
                    Drill::main),
            new Entry("disk", "FOLDER: fills the small file system that FOLDER is on, in mid-job", DiskDrill::main),
            new Entry(
                    "generate",
                    "[--tdoku COMMAND] [--qqwing COMMAND] [--solo COMMAND] [levels|rare|solo|spread|variety]...",
                    GeneratorRace::main),
            new Entry("jmh", "[PATTERN] [JMH OPTION...]: microbenchmarks; -l lists them", org.openjdk.jmh.Main::main));

    private Main() {}

    public static void main(String[] arguments) throws Exception {
        for (Entry entry : BENCHMARKS) {
            if (arguments.length > 0 && entry.name().equals(arguments[0])) {
                try {
                    entry.program()
                            .run(List.of(arguments).subList(1, arguments.length).toArray(String[]::new));
                } catch (Arguments.UsageException e) {
                    System.err.println(
                            e.getMessage() + "; usage: benchmarks/run " + entry.name() + " " + entry.usage());
                    System.exit(2);
                }
                return;
            }
        }
        System.err.println("Usage: benchmarks/run NAME [ARGUMENT...]");
        BENCHMARKS.forEach(entry -> System.err.println("  " + entry.name() + " " + entry.usage()));
        System.exit(2);
    }
}
