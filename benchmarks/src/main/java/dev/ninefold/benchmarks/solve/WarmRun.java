package dev.ninefold.benchmarks.solve;

import dev.ninefold.solve.Outcome;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** One path's part in a {@link SolverRace}, in a JVM of its own. It prints seconds a puzzle, and then the answers. */
final class WarmRun {
    private static final long WARM_UP_NANOS = 2_000_000_000L;
    private static final long MEASURED_NANOS = 1_000_000_000L;

    private WarmRun() {}

    public static void main(String[] arguments) throws IOException {
        PuzzleFile file = PuzzleFile.read(Path.of(arguments[0]));
        List<List<Outcome>> chunks = new ArrayList<>();
        secondsPerPuzzle(file, WARM_UP_NANOS, chunks);
        System.out.println(secondsPerPuzzle(file, MEASURED_NANOS, chunks));
        System.out.println(String.join(
                "\n",
                chunks.stream()
                        .flatMap(List::stream)
                        .map(outcome -> outcome.solution().map(String::valueOf).orElse("none"))
                        .toList()));
    }

    /** The mean over whole rounds of the file, in this thread's CPU time. */
    private static double secondsPerPuzzle(PuzzleFile file, long nanos, List<List<Outcome>> chunks) {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long start = clock.getCurrentThreadCpuTime();
        long solved = 0;
        long spent;
        do {
            chunks.clear();
            file.solve(chunks::add);
            solved += file.puzzles().size();
            spent = clock.getCurrentThreadCpuTime() - start;
        } while (spent < nanos);
        return spent / 1e9 / solved;
    }
}
