package dev.ninefold.benchmarks.solve;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * One file through the solver: {@code benchmarks/run jmh SolveFile -p file=FILE -prof gc}. Allocation well above the
 * size of the answers means that the compiler has left vectors boxed.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
public class SolveFile {
    @Param("puzzles.txt")
    public String file = "";

    private PuzzleFile puzzles = new PuzzleFile(List.of());

    @Setup
    public void read() throws IOException {
        puzzles = PuzzleFile.read(Path.of(file));
    }

    @Benchmark
    public void solveEach(Blackhole sink) {
        puzzles.solve(sink::consume);
    }
}
