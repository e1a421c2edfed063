package dev.ninefold.benchmarks.shapes;

import dev.ninefold.benchmarks.BenchmarkPuzzle;
import dev.ninefold.benchmarks.CpuClock;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.symmetry.Canonical;
import dev.ninefold.symmetry.Shuffle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Times the general search and the canonical form, in one thread's CPU time. Each argument is a file with one proper
 * puzzle of any size, which is solved as it is and in 19 shuffled forms. A wrong status or count fails the run, and so
 * does a file that takes longer than the target.
 */
public final class ShapeBenchmark {
    private static final long TARGET_NANOS = 10_000_000_000L;
    private static final Solver SOLVER = new Solver();

    private ShapeBenchmark() {}

    public static void main(String[] files) throws IOException {
        System.out.printf("%-44s %7s %12s %12s%n", "case", "runs", "mean us", "worst us");
        timeChecks(layout(9, Variant.X), 200, 1000);
        timeChecks(layout(9, Variant.WINDOKU), 200, 1000);
        timeChecks(layout(9, Variant.SAMURAI), 20, 1000);
        timeChecks(layout(16), 10, 1000);
        timeChecks(layout(25), 3, 100);
        for (String name : files) {
            timeFile(Path.of(name));
        }
        for (Layout layout : List.of(
                layout(16),
                layout(25),
                layout(25, Variant.X),
                layout(25, Variant.WINDOKU),
                layout(9, Variant.SAMURAI),
                layout(9, Variant.CUBE),
                layout(9, Variant.CUBE_X))) {
            time("empty " + layout, List.of(Grid.empty(layout)), grid -> expect(grid, Status.MULTIPLE));
        }
        time("count the empty 6x6", List.of(Grid.empty(layout(6))), grid -> {
            if (SOLVER.count(grid, Long.MAX_VALUE).solutions() != 28_200_960) {
                throw new IllegalStateException("the empty 6x6 was miscounted");
            }
        });
        timeCanonical();
    }

    /** The checks that a generator makes: is the puzzle still unique without this given? */
    private static void timeChecks(Layout layout, int puzzles, int guesses) {
        Solver solver = new Solver(Budget.of(guesses));
        List<Grid> checks = new ArrayList<>();
        for (int seed = 0; seed < puzzles; seed++) {
            dig(layout, seed, solver, checks::add);
        }
        time("check " + layout + ", " + guesses + " guesses", checks, grid -> solver.count(grid, 2));
    }

    private static void timeFile(Path file) throws IOException {
        Grid puzzle = BenchmarkPuzzle.read(file).getFirst().puzzle();
        List<Grid> forms =
                Stream.concat(Stream.of(puzzle), shuffles(puzzle, 19)).toList();
        if (time(String.valueOf(file.getFileName()), forms, grid -> expect(grid, Status.UNIQUE)) > TARGET_NANOS) {
            throw new IllegalStateException(file + " missed the target of 10 s");
        }
    }

    private static void timeCanonical() {
        List<Grid> puzzles = IntStream.range(0, 1000)
                .mapToObj(seed -> dig(Layout.classic(), seed, SOLVER, _ -> {}))
                .flatMap(puzzle -> shuffles(puzzle, 200))
                .toList();
        List<Grid> solutions = SOLVER.solveEach(puzzles.subList(0, 200)).stream()
                .map(outcome -> outcome.solution().orElseThrow())
                .toList();
        puzzles.forEach(Canonical::of);
        time("canonical form of a minimal puzzle", puzzles, Canonical::of);
        time("canonical form of a full grid", solutions, Canonical::of);
    }

    private static Grid dig(Layout layout, int seed, Solver solver, Consumer<Grid> onCheck) {
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, layout.cellCount()).boxed().toList());
        Collections.shuffle(cells, new Random(seed));
        Grid seedGrid = Grid.empty(layout);
        for (int digit = 1; digit <= 4; digit++) {
            seedGrid = seedGrid.with(cells.get(digit), digit);
        }
        Grid puzzle = Shuffle.of(SOLVER.solve(seedGrid).solution().orElseThrow(), seed, 0);
        for (int cell : cells) {
            Grid fewer = puzzle.with(cell, 0);
            onCheck.accept(fewer);
            puzzle = solver.count(fewer, 2).status() == Status.UNIQUE ? fewer : puzzle;
        }
        return puzzle;
    }

    /** Prints a row, and returns the longest run in nanoseconds. */
    private static long time(String name, List<Grid> grids, Consumer<Grid> work) {
        LongSummaryStatistics nanos = new LongSummaryStatistics();
        long before = CpuClock.nanos();
        for (Grid grid : grids) {
            work.accept(grid);
            long after = CpuClock.nanos();
            nanos.accept(after - before);
            before = after;
        }
        System.out.printf(
                "%-44s %7d %12.1f %12.0f%n", name, nanos.getCount(), nanos.getAverage() / 1e3, nanos.getMax() / 1e3);
        return nanos.getMax();
    }

    private static void expect(Grid grid, Status expected) {
        Status status = SOLVER.solve(grid).status();
        if (status != expected) {
            throw new IllegalStateException(grid + " is " + expected + ", but the answer was " + status);
        }
    }

    private static Stream<Grid> shuffles(Grid grid, int count) {
        return IntStream.range(0, count).mapToObj(index -> Shuffle.of(grid, 1, index));
    }

    private static Layout layout(int size, Variant... variants) {
        return Layout.of(Shape.of(Box.ofSize(size), variants));
    }
}
