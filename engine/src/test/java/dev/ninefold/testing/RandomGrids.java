package dev.ninefold.testing;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.symmetry.Shuffle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded grids for tests, made in the plainest way. */
public final class RandomGrids {
    private static final int LARGE = 100;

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

    /** As {@link #solution}, also for layouts that are too large to fill by plain search. */
    public static Grid anySolution(Layout layout, Random random) {
        if (layout.layers() > 1) {
            return cube(layout, random);
        }
        if (layout.size() <= 12) {
            return solution(layout, random);
        }
        Box box = layout.shape().box();
        byte[] digits = new byte[layout.cellCount()];
        for (int cell = 0; cell < digits.length; cell++) {
            int row = cell / layout.size();
            digits[cell] = (byte) (1 + (row * box.columns() + row / box.rows() + cell) % layout.size());
        }
        return Shuffle.of(Grid.of(layout, digits), random.nextLong(), 0);
    }

    /** A minimal puzzle with one solution. */
    public static Grid proper(Layout layout, Random random) {
        return dig(solution(layout, random), new Solver(), random);
    }

    /** Removes every given whose removal is quickly proved to keep the solution unique. */
    public static Grid dig(Grid solution, Random random) {
        return dig(solution, new Solver(Budget.of(solution.layout().cellCount() > LARGE ? 12 : 2_000)), random);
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

    private static Grid dig(Grid solution, Solver solver, Random random) {
        List<Integer> cells = new ArrayList<>(
                IntStream.range(0, solution.layout().cellCount()).boxed().toList());
        Collections.shuffle(cells, random);
        Grid puzzle = solution;
        for (int cell : cells) {
            Grid fewer = puzzle.with(cell, 0);
            if (solver.count(fewer, 2).status() == Status.UNIQUE) {
                puzzle = fewer;
            }
        }
        return puzzle;
    }

    /** Tries linear maps from a cell's six base-3 coordinates to a digit's two. */
    private static Grid cube(Layout layout, Random random) {
        while (true) {
            int[] weights = random.ints(12, 0, 3).toArray();
            byte[] digits = new byte[layout.cellCount()];
            for (int cell = 0; cell < digits.length; cell++) {
                Place place = layout.place(cell);
                int high = 0;
                int low = 0;
                for (int i = 0, rest = place.layer() * 81 + place.row() * 9 + place.column(); i < 6; i++, rest /= 3) {
                    high += weights[i] * (rest % 3);
                    low += weights[6 + i] * (rest % 3);
                }
                digits[cell] = (byte) (1 + high % 3 * 3 + low % 3);
            }
            if (layout.houses().stream()
                    .allMatch(house -> IntStream.of(house.cells())
                                    .map(cell -> digits[cell])
                                    .distinct()
                                    .count()
                            == 9)) {
                return Grid.of(layout, digits);
            }
        }
    }
}
