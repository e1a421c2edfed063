package dev.ninefold.check;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Count;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.dig.OtherSolutions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Finds where the solutions of a puzzle differ, and which givens would leave only one of them. */
final class AmbiguityAnalysis {
    private static final int MAX_SWAPS = 10;

    /** As many solutions as are compared with each other. */
    private static final int SAMPLE = 256;

    /** The most cells on which givens are always added one at a time. */
    private static final int SMALL = 144;

    private final Grid puzzle;
    private final Layout layout;
    private final Grid solution;
    private final WhatIfSolver whatIf;

    /** The cells in which some solution is known to differ from {@link #solution}. */
    private final SortedSet<Integer> differing = new TreeSet<>();

    /** For each other solution that has turned up, where it differs. */
    private final List<List<Integer>> differences = new ArrayList<>();

    AmbiguityAnalysis(Grid puzzle, Grid solution, WhatIfSolver whatIf) {
        this.puzzle = puzzle;
        this.solution = solution;
        this.whatIf = whatIf;
        layout = puzzle.layout();
    }

    /**
     * Explains the puzzle.
     *
     * @param otherSolution any other solution, so that there is something to show however small the budget
     */
    Diagnosis diagnose(Grid otherSolution) {
        note(otherSolution);
        boolean complete = whatIf.quick.enumerate(puzzle, SAMPLE, this::note).exact() || tryEachCell();
        return new Diagnosis.Ambiguous(List.copyOf(differing), complete, swaps(), mended());
    }

    private void note(Grid other) {
        List<Integer> difference = difference(other);
        differing.addAll(difference);
        differences.add(difference);
    }

    private List<Integer> difference(Grid other) {
        return IntStream.range(0, layout.cellCount())
                .filter(cell -> other.digit(cell) != solution.digit(cell))
                .boxed()
                .toList();
    }

    /** Looks for another digit in each cell that has shown only one, and says whether all of them were settled. */
    private boolean tryEachCell() {
        Grid narrowed = puzzle;
        Solver solver = whatIf.thorough;
        boolean complete = true;
        for (int cell = 0; cell < layout.cellCount(); cell++) {
            if (puzzle.digit(cell) == 0 && !differing.contains(cell)) {
                Count others = solver.enumerate(OtherSolutions.of(narrowed, cell, solution.digit(cell)), 1, this::note);
                if (others.status() == Status.NONE) {
                    narrowed = narrowed.with(cell, solution.digit(cell));
                } else if (others.solutions() == 0) {
                    complete = false;
                    solver = whatIf.quick;
                }
            }
        }
        return complete;
    }

    /** Two solutions may differ by several swaps at once. This takes them apart, until each cell is in one. */
    private List<Diagnosis.Swap> swaps() {
        differences.sort(Comparator.comparingInt(List::size));
        List<Diagnosis.Swap> swaps = new ArrayList<>();
        Set<Integer> covered = new HashSet<>();
        for (List<Integer> difference : differences) {
            for (int cell : difference) {
                if (swaps.size() < MAX_SWAPS && !covered.contains(cell)) {
                    List<Integer> open = WhatIfSolver.fewest(
                            difference, cells -> change(cells, cell).isPresent());
                    List<Integer> cells =
                            change(open, cell).map(this::difference).orElse(open);
                    covered.addAll(cells);
                    swaps.add(new Diagnosis.Swap(
                            cells,
                            cells.stream()
                                    .map(solution::digit)
                                    .distinct()
                                    .sorted()
                                    .toList()));
                }
            }
        }
        swaps.sort(Comparator.comparingInt(swap -> swap.cells().size()));
        return swaps;
    }

    /** A solution with another digit in one cell, which differs only in the open ones. */
    private Optional<Grid> change(List<Integer> open, int cell) {
        if (!open.contains(cell)) {
            return Optional.empty();
        }
        List<Grid> found = new ArrayList<>();
        whatIf.quick.enumerate(
                OtherSolutions.of(whatIf.overlay(solution, puzzle, open), cell, solution.digit(cell)), 1, found::add);
        return found.stream().findFirst();
    }

    private Grid mended() {
        List<Integer> scattered = Arrays.stream(new SeededRandom(0, 0).permutation(layout.cellCount()))
                .boxed()
                .toList();
        List<Integer> added = new ArrayList<>();
        Grid goal = solution;
        Grid grid = puzzle;
        while (true) {
            List<Grid> left = new ArrayList<>();
            Count count = whatIf.quick.enumerate(grid, SAMPLE, left::add);
            if (count.status() == Status.UNIQUE) {
                break;
            } else if (count.exact() || (left.size() > 1 && layout.cellCount() <= SMALL)) {
                Given rarest = rarest(left);
                goal = rarest.solution();
                added.add(rarest.cell());
            } else {
                // Far from one solution on a large grid, a search for each given would cost too much.
                Grid sofar = grid;
                scattered.stream()
                        .filter(cell -> sofar.digit(cell) == 0)
                        .limit(layout.size() / 2)
                        .forEach(added::add);
            }
            grid = whatIf.overlay(puzzle, goal, added);
        }
        Grid chosen = goal;
        List<Integer> needed = WhatIfSolver.fewest(
                added,
                cells -> whatIf.quick
                                .count(whatIf.overlay(puzzle, chosen, cells), 2)
                                .status()
                        == Status.UNIQUE);
        return whatIf.overlay(puzzle, chosen, needed);
    }

    private record Given(Grid solution, int cell) {}

    /** The digit that the fewest of several solutions have in its cell, and so rules out the most. */
    private Given rarest(List<Grid> solutions) {
        int[][] counts = new int[layout.cellCount()][layout.size() + 1];
        for (Grid each : solutions) {
            for (int cell = 0; cell < counts.length; cell++) {
                counts[cell][each.digit(cell)]++;
            }
        }
        Given rarest = new Given(solutions.getFirst(), 0);
        int fewest = Integer.MAX_VALUE;
        for (Grid each : solutions) {
            for (int cell = 0; cell < counts.length; cell++) {
                if (counts[cell][each.digit(cell)] < fewest) {
                    fewest = counts[cell][each.digit(cell)];
                    rarest = new Given(each, cell);
                }
            }
        }
        return rarest;
    }
}
