package dev.ninefold.benchmarks.count;

import dev.ninefold.benchmarks.BenchmarkArguments;
import dev.ninefold.benchmarks.CpuClock;
import dev.ninefold.benchmarks.ExternalCommand;
import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Times exact counts of classic grids on one thread. The peer gets a file with one grid as its last argument, and must
 * print the count. A count that differs from the peer's fails the run.
 */
public final class CountBenchmark {
    /** The first four example puzzles, with random givens removed until each had some millions of solutions. */
    private static final List<String> GRIDS = List.of(
            "..4..723...2........3..2.4....6...2....45...18....3...2................5.........",
            "................1..4..1......2.534..9...8....6............98.6...9.....3...3..5..",
            "4.......5......4....6.5........3....7.......9....768.26.5.....3.8....1.........8.",
            "36.......1..5...........6........89......2.5..8..3.......8........4.5.8...6......");

    private static final int TRIALS = 3;

    private record Trial(long count, double seconds) {}

    private CountBenchmark() {}

    public static void main(String[] words) throws IOException, InterruptedException {
        BenchmarkArguments arguments = new BenchmarkArguments(words).only("--peer");
        Optional<ExternalCommand> peer = arguments.peer("--peer");
        System.out.printf(
                "%6s %16s %10s %10s %10s %8s%n", "givens", "solutions", "first s", "best s", "peer s", "x peer");
        for (String cells : arguments.rest().isEmpty() ? GRIDS : arguments.rest()) {
            Grid grid = Grid.parse(cells);
            List<Trial> trials =
                    Stream.generate(() -> count(grid)).limit(TRIALS).toList();
            Trial first = trials.getFirst();
            double best = trials.stream().mapToDouble(Trial::seconds).min().orElseThrow();
            System.out.printf("%6d %,16d %10.3f %10.3f", grid.clues(), first.count, first.seconds, best);
            if (peer.isPresent()) {
                Trial theirs = count(peer.get(), grid);
                if (theirs.count != first.count) {
                    throw new IllegalStateException("the peer counts " + theirs.count + " solutions of " + grid);
                }
                System.out.printf(" %10.3f %8.1f", theirs.seconds, theirs.seconds / best);
            }
            System.out.println();
        }
    }

    private static Trial count(Grid grid) {
        long start = CpuClock.nanos();
        long count = new Solver(Budget.of(Long.MAX_VALUE))
                .count(grid, Long.MAX_VALUE)
                .solutions();
        return new Trial(count, CpuClock.secondsSince(start));
    }

    private static Trial count(ExternalCommand peer, Grid grid) throws IOException, InterruptedException {
        Path input = Files.writeString(Files.createTempFile("ninefold-count", ".txt"), grid + "\n");
        Path output = Files.createTempFile("ninefold-count", ".txt");
        try {
            double seconds = peer.run(output, input.toString()).cpuSeconds();
            return new Trial(Long.parseLong(Files.readString(output).strip()), seconds);
        } finally {
            Files.delete(input);
            Files.delete(output);
        }
    }
}
