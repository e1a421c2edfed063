package dev.ninefold.testing;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded grids for tests, made in the plainest way. */
public final class RandomGrids {
    private RandomGrids() {}

    public static Grid solution(Layout layout, Random random) {
        while (true) {
            Grid sketch = Grid.empty(layout);
            for (int digit = 1; digit <= layout.size(); digit++) {
                sketch = sketch.with(random.nextInt(layout.cellCount()), digit);
            }
            var solution = new Solver(Budget.of(10_000)).solve(sketch).solution();
            if (solution.isPresent()) {
                return solution.get();
            }
        }
    }

    /** A minimal puzzle with one solution. */
    public static Grid proper(Layout layout, Random random) {
        Solver solver = new Solver();
        Grid puzzle = solution(layout, random);
        for (int cell : shuffledCells(layout, random)) {
            Grid fewer = puzzle.with(cell, 0);
            if (solver.count(fewer, 2).status() == Status.UNIQUE) {
                puzzle = fewer;
            }
        }
        return puzzle;
    }

    /** A puzzle that is proper, or has lost givens, or has a wrong one: every status but limit turns up. */
    public static Grid anyStatus(Layout layout, Random random) {
        Grid puzzle = proper(layout, random);
        int cell = random.nextInt(layout.cellCount());
        return switch (random.nextInt(3)) {
            case 0 -> puzzle;
            case 1 -> puzzle.with(cell, 1 + random.nextInt(layout.size()));
            default -> puzzle.with(cell, 0).with(random.nextInt(layout.cellCount()), 0);
        };
    }

    private static List<Integer> shuffledCells(Layout layout, Random random) {
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, layout.cellCount()).boxed().toList());
        Collections.shuffle(cells, random);
        return cells;
    }
}
