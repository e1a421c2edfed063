package dev.ninefold.benchmarks.solve;

import dev.ninefold.benchmarks.BenchmarkPuzzle;
import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Classic puzzles, solved as a job solves them: in chunks, each with a new solver. */
record PuzzleFile(List<Grid> puzzles) {
    private static final int CHUNK = 8192;

    static PuzzleFile read(Path file) throws IOException {
        Solver.startLanes();
        return new PuzzleFile(
                BenchmarkPuzzle.read(file).stream().map(BenchmarkPuzzle::puzzle).toList());
    }

    void solve(Consumer<List<Outcome>> chunks) {
        for (int from = 0; from < puzzles.size(); from += CHUNK) {
            chunks.accept(new Solver().solveEach(puzzles.subList(from, Math.min(puzzles.size(), from + CHUNK))));
        }
    }
}
