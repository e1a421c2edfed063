package dev.ninefold.benchmarks.generate;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.CpuClock;
import dev.ninefold.benchmarks.IssPeer;
import dev.ninefold.generate.Generated;
import dev.ninefold.generate.Generator;
import dev.ninefold.grade.Grade;
import dev.ninefold.grade.Grader;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Makes a medium puzzle of each kind from each of a hundred seeds, and times that in CPU time of one warm thread. It
 * fails unless the search, which takes no part in digging them, and Interactive Sudoku Solver find each one unique.
 */
public final class KindBenchmark {
    private static final int SEEDS = 100;

    /** A seed's time is the best of so many, the first of which warms up. */
    private static final int ROUNDS = 3;

    private KindBenchmark() {}

    public static void main(String[] words) throws IOException {
        String folder = new BenchmarkArguments(words).only("--iss").value("--iss", "");
        System.out.printf(
                "%-16s %8s %8s %8s %9s %7s %6s%n",
                "milliseconds", "mean", "median", "slowest", "by median", "givens", "rules");
        List<Generated> made = new ArrayList<>();
        NamedKind.all().forEach(kind -> made.addAll(time(kind)));
        made.forEach(KindBenchmark::check);
        System.out.printf("%,d puzzles are unique and medium, and need their rules%n", made.size());
        if (folder.isEmpty()) {
            return;
        }
        try (IssPeer peer = new IssPeer(folder)) {
            for (Generated each : made) {
                require(
                        peer.solve(IssNotation.of(each.puzzle())).status() == Status.UNIQUE,
                        "unique for the peer",
                        each);
            }
        }
        System.out.println("Interactive Sudoku Solver agrees that they are unique");
    }

    private static List<Generated> time(NamedKind kind) {
        Generator generator = new Generator(kind.order().level(Level.MEDIUM).build());
        double[] millis = new double[SEEDS];
        Arrays.fill(millis, Double.POSITIVE_INFINITY);
        List<Generated> made = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            made.clear();
            for (int seed = 0; seed < SEEDS; seed++) {
                long start = CpuClock.nanos();
                made.add(generator.generate(seed).orElseThrow());
                millis[seed] = Math.min(millis[seed], 1000 * CpuClock.secondsSince(start));
            }
        }
        Arrays.sort(millis);
        System.out.printf(
                "%-16s %8.1f %8.1f %8.1f %8.1fx %7.1f %6.1f%n",
                kind.name(),
                Arrays.stream(millis).sum() / SEEDS,
                millis[SEEDS / 2],
                millis[SEEDS - 1],
                millis[SEEDS - 1] / millis[SEEDS / 2],
                made.stream().mapToDouble(each -> each.puzzle().clues()).sum() / SEEDS,
                made.stream()
                                .mapToDouble(
                                        each -> each.puzzle().layout().rules().size())
                                .sum()
                        / SEEDS);
        return made;
    }

    private static void check(Generated made) {
        Outcome outcome = new Solver().solve(made.puzzle());
        require(
                outcome.status() == Status.UNIQUE && outcome.solution().equals(Optional.of(made.solution())),
                "unique",
                made);
        require(
                new Grader().grade(made.puzzle()) instanceof Grade.Rated grade && grade.level() == Level.MEDIUM,
                "medium",
                made);
        require(
                new Solver()
                                .solve(Grid.of(Layout.classic(), made.puzzle().digits()))
                                .status()
                        == Status.MULTIPLE,
                "in need of its rules",
                made);
    }

    private static void require(boolean holds, String what, Generated made) {
        if (!holds) {
            throw new IllegalStateException("not " + what + ": " + IssNotation.of(made.puzzle()));
        }
    }
}
