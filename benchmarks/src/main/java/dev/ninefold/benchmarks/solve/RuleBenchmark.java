package dev.ninefold.benchmarks.solve;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.BenchmarkPuzzle;
import dev.ninefold.benchmarks.IssPeer;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Times puzzles with rules, on one warm thread and with uniqueness proved, by turns with Interactive Sudoku Solver.
 * Each side starts from parsed rules, so the time includes building its solver. A puzzle's time is its best trial.
 */
public final class RuleBenchmark {
    private static final int ROUNDS = 6;

    /** A puzzle that takes longer is tried only in the first round and the last. */
    private static final double LONG_MILLIS = 300;

    /** In a round, a puzzle is tried again until it has taken this long. */
    private static final double ROUND_MILLIS = 10;

    /** The worst ratio is reported for the puzzles that take either side longer than this. */
    private static final double NOTICEABLE_MILLIS = 100;

    /** Solves a puzzle, checks the answer, and returns the milliseconds. */
    private interface Side {
        double time(BenchmarkPuzzle puzzle) throws IOException;
    }

    private RuleBenchmark() {}

    public static void main(String[] words) throws IOException {
        BenchmarkArguments arguments = new BenchmarkArguments(words).only("--iss", "--max-steps");
        List<BenchmarkPuzzle> puzzles = BenchmarkPuzzle.read(arguments.file(0));
        Solver solver = new Solver(Budget.of(arguments.number("--max-steps", Solver.DEFAULT_MAX_STEPS)));
        String folder = arguments.value("--iss", "");
        if (folder.isEmpty()) {
            for (BenchmarkPuzzle puzzle : puzzles) {
                long start = System.nanoTime();
                Status status = solver.solve(puzzle.puzzle()).status();
                System.out.printf("%-40.40s %-8s %10.1f ms%n", name(puzzle), status, (System.nanoTime() - start) / 1e6);
            }
            return;
        }
        try (IssPeer peer = new IssPeer(folder)) {
            report(
                    puzzles,
                    bestTimes(puzzles, List.of(puzzle -> ours(solver, puzzle), puzzle -> theirs(peer, puzzle))));
        }
    }

    private static double[][] bestTimes(List<BenchmarkPuzzle> puzzles, List<Side> sides) throws IOException {
        double[][] best = new double[puzzles.size()][sides.size()];
        for (int round = 0; round < ROUNDS; round++) {
            for (int i = 0; i < best.length; i++) {
                for (int side = 0; side < sides.size(); side++) {
                    boolean due = best[i][side] < LONG_MILLIS || round == ROUNDS - 1;
                    for (double spent = 0; due && spent < ROUND_MILLIS; ) {
                        double millis = sides.get(side).time(puzzles.get(i));
                        best[i][side] = best[i][side] == 0 ? millis : Math.min(best[i][side], millis);
                        spent += millis;
                    }
                }
            }
        }
        return best;
    }

    private static double ours(Solver solver, BenchmarkPuzzle puzzle) {
        Grid read = puzzle.puzzle();
        int[] marks = new int[read.layout().cellCount()];
        Arrays.setAll(marks, read::allowed);
        long start = System.nanoTime();
        // A new layout, so that nothing which an earlier trial found out about these rules is at hand.
        Grid fresh =
                Grid.of(Layout.of(read.layout().shape()).withRules(read.layout().rules()), read.digits());
        Outcome outcome = solver.solve(read.hasMarks() ? fresh.withMarks(marks) : fresh);
        double millis = (System.nanoTime() - start) / 1e6;
        check(puzzle, "Ninefold", outcome.status());
        if (outcome.status() == Status.UNIQUE
                && !outcome.solution().orElseThrow().toString().equals(puzzle.column("solved"))) {
            throw new IllegalStateException("Ninefold has another solution of " + name(puzzle));
        }
        return millis;
    }

    private static double theirs(IssPeer peer, BenchmarkPuzzle puzzle) throws IOException {
        IssPeer.Answer answer = peer.solve(puzzle.column("iss"));
        check(puzzle, "the peer", answer.status());
        return answer.millis();
    }

    private static void check(BenchmarkPuzzle puzzle, String who, Status status) {
        if (!status.toString().equals(puzzle.column("answer"))) {
            throw new IllegalStateException(who + " says " + status + " of " + name(puzzle));
        }
    }

    private static void report(List<BenchmarkPuzzle> puzzles, double[][] times) {
        System.out.printf("%-40s %10s %10s %8s%n", "milliseconds", "ninefold", "iss", "ratio");
        double ours = 0;
        double theirs = 0;
        double logarithms = 0;
        double worst = Double.POSITIVE_INFINITY;
        for (int i = 0; i < times.length; i++) {
            double ratio = times[i][1] / times[i][0];
            row(name(puzzles.get(i)), times[i][0], times[i][1]);
            ours += times[i][0];
            theirs += times[i][1];
            logarithms += Math.log(ratio);
            worst = Math.max(times[i][0], times[i][1]) > NOTICEABLE_MILLIS ? Math.min(worst, ratio) : worst;
        }
        row("total", ours, theirs);
        System.out.printf("geometric mean of the ratios: %.1fx%n", Math.exp(logarithms / times.length));
        System.out.printf("worst ratio over %.0f ms: %.2fx%n", NOTICEABLE_MILLIS, worst);
    }

    private static void row(String name, double ours, double theirs) {
        System.out.printf("%-40.40s %10.3f %10.3f %7.1fx%n", name, ours, theirs, theirs / ours);
    }

    private static String name(BenchmarkPuzzle puzzle) {
        return Objects.requireNonNullElse(
                puzzle.entry().notes().label(), "line " + puzzle.entry().line());
    }
}
