package dev.ninefold.benchmarks.solve;

import dev.ninefold.benchmarks.CpuClock;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Times one solver path for {@link SolverBenchmark}, in a JVM of its own. It prints the number of vector lanes, the
 * seconds per puzzle and the answers.
 */
final class SolverTrial {
    private static final double WARM_UP_SECONDS = 3;

    private SolverTrial() {}

    public static void main(String[] arguments) throws IOException {
        PuzzleFile file = PuzzleFile.read(Path.of(arguments[0]));
        List<List<Outcome>> chunks = new ArrayList<>();
        secondsPerPuzzle(file, WARM_UP_SECONDS, chunks);
        double best = Double.MAX_VALUE;
        for (int trial = 0; trial < SolverBenchmark.TRIALS; trial++) {
            best = Math.min(best, secondsPerPuzzle(file, SolverBenchmark.TRIAL_SECONDS, chunks));
        }
        System.out.println(Solver.startLanes());
        System.out.println(best);
        System.out.println(String.join(
                "\n",
                chunks.stream()
                        .flatMap(List::stream)
                        .map(outcome -> outcome.solution().map(String::valueOf).orElse("none"))
                        .toList()));
    }

    /** The mean over whole rounds of the file, in this thread's CPU time. */
    private static double secondsPerPuzzle(PuzzleFile file, double seconds, List<List<Outcome>> chunks) {
        long start = CpuClock.nanos();
        long solved = 0;
        long spent;
        do {
            chunks.clear();
            file.solve(chunks::add);
            solved += file.puzzles().size();
            spent = CpuClock.nanos() - start;
        } while (spent < seconds * 1e9);
        return spent / 1e9 / solved;
    }
}
