package dev.ninefold.logic;

import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.symmetry.Shuffle;
import dev.ninefold.testing.RandomGrids;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Seeded proper puzzles on any layout, including those too large to fill or to minimize by plain search. */
public final class Puzzles {
    private static final int LARGE = 100;

    private Puzzles() {}

    public static Grid solution(Layout layout, Random random) {
        if (layout.layers() > 1) {
            return cube(layout, random);
        }
        if (layout.size() <= 12) {
            return RandomGrids.solution(layout, random);
        }
        Box box = layout.shape().box();
        byte[] digits = new byte[layout.cellCount()];
        for (int cell = 0; cell < digits.length; cell++) {
            int row = cell / layout.size();
            digits[cell] = (byte) (1 + (row * box.columns() + row / box.rows() + cell) % layout.size());
        }
        return Shuffle.of(Grid.of(layout, digits), random.nextLong(), 0);
    }

    /** Removes every given whose removal is quickly proved to keep the solution unique. */
    public static Grid dig(Grid solution, Random random) {
        int cellCount = solution.layout().cellCount();
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, cellCount).boxed().toList());
        Collections.shuffle(cells, random);
        Solver solver = new Solver(Budget.of(cellCount > LARGE ? 12 : 2_000));
        Grid puzzle = solution;
        for (int cell : cells) {
            if (solver.count(puzzle.with(cell, 0), 2).status() == Status.UNIQUE) {
                puzzle = puzzle.with(cell, 0);
            }
        }
        return puzzle;
    }

    /** The position in which the easiest step is first one of this technique. */
    static Position justBefore(Grid puzzle, Technique technique) {
        Position position = Position.ofProperUnoriented(puzzle);
        Reasoner reasoner = new Reasoner(Order.SCALE, Budget.of(Long.MAX_VALUE));
        for (Step step = reasoner.next(position).orElseThrow();
                step.technique() != technique;
                step = reasoner.next(position).orElseThrow()) {
            position.apply(step);
        }
        return position;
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
