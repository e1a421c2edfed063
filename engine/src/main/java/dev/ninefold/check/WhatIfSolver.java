package dev.ninefold.check;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Count;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.Search;
import dev.ninefold.solve.internal.cdcl.GeneralSearch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Solvers and helpers for trying many variations of one puzzle. */
final class WhatIfSolver {
    /** Divided by the square of the cell count: 30,000 guesses on a classic grid, and 500 on a 25x25 one. */
    private static final long QUICK_WORK = 200_000_000;

    /** A guess under rules takes about this many times as long. */
    private static final int RULE_SLOWDOWN = 6;

    /** For a question whose answer only sharpens a diagnosis. */
    final Solver quick;

    /** For a question whose answer is part of it. */
    final Solver thorough;

    private final Grid puzzle;
    private final Budget quickBudget;

    WhatIfSolver(Grid puzzle, Budget budget) {
        this.puzzle = puzzle;
        long cells = puzzle.layout().cellCount();
        long share = Math.ceilDiv(budget.maxSteps(), cells);
        thorough = new Solver(new Budget(share, budget.cancellation()));
        long work = QUICK_WORK / (puzzle.layout().hasRules() ? RULE_SLOWDOWN : 1);
        quickBudget = new Budget(Math.min(share, work / (cells * cells)), budget.cancellation());
        quick = new Solver(quickBudget);
    }

    /** A {@link #quick} count that applies only some of the puzzle's rules. */
    Search.Tally count(Grid grid, List<ActiveRule> rules, int limit) {
        if (!grid.layout().hasRules()) {
            Count count = quick.count(grid, limit);
            return new Search.Tally(count.solutions(), count.status() == Status.LIMIT);
        }
        return new GeneralSearch(grid.layout(), rules).run(grid, limit, quickBudget, (_, _) -> {});
    }

    static List<Integer> filled(Grid grid) {
        return IntStream.range(0, grid.layout().cellCount())
                .filter(cell -> grid.digit(cell) != 0)
                .boxed()
                .toList();
    }

    /** A grid with some cells taken from another, and the puzzle's marks. */
    Grid overlay(Grid under, Grid over, List<Integer> cells) {
        byte[] digits = under.digits();
        for (int cell : cells) {
            digits[cell] = (byte) over.digit(cell);
        }
        Grid grid = Grid.of(puzzle.layout(), digits);
        if (!puzzle.hasMarks()) {
            return grid;
        }
        int[] marks = new int[digits.length];
        Arrays.setAll(
                marks,
                cell -> puzzle.digit(cell) == 0
                        ? puzzle.allowed(cell)
                        : puzzle.layout().allDigits());
        return grid.withMarks(marks);
    }

    /**
     * Drops items for as long as the rest are enough, and returns those in ascending order. It tries half of them at
     * once, then quarters and so on, so that a few among hundreds are found in a few dozen trials.
     */
    static List<Integer> fewest(List<Integer> items, Predicate<List<Integer>> enough) {
        List<Integer> kept = items;
        for (int run = Integer.highestOneBit(Math.max(1, items.size() / 2)); run > 0; run /= 2) {
            for (int from = 0; from < kept.size(); ) {
                List<Integer> fewer = new ArrayList<>(kept);
                fewer.subList(from, Math.min(from + run, kept.size())).clear();
                if (enough.test(fewer)) {
                    kept = fewer;
                } else {
                    from += run;
                }
            }
        }
        return kept.stream().sorted().toList();
    }
}
