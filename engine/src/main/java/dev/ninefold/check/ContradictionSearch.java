package dev.ninefold.check;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Narrows a puzzle with no solution down to a few givens that have none by themselves. */
final class ContradictionSearch {
    /** Divided by the square of the cell count: twelve orders on a classic grid, and one from 16x16 up. */
    private static final int ORDER_WORK = 80_000;

    private static final int MAX_ORDERS = 12;
    private static final int MAX_DEAD_ENDS = 8;

    /** Suspects that leave more solutions than this are equally unlikely. */
    private static final int MANY = 100;

    private final Grid puzzle;
    private final Layout layout;
    private final WhatIfSolver whatIf;
    private final List<Integer> givens;

    ContradictionSearch(Grid puzzle, WhatIfSolver whatIf) {
        this.puzzle = puzzle;
        this.whatIf = whatIf;
        layout = puzzle.layout();
        givens = WhatIfSolver.filled(puzzle);
    }

    Diagnosis diagnose() {
        List<List<Integer>> starts = deadEnds();
        int orders = Math.clamp(
                ORDER_WORK / (layout.cellCount() * layout.cellCount()), starts.isEmpty() ? 1 : 0, MAX_ORDERS);
        // Which set is left depends on the order in which givens are dropped.
        for (int order = 0; order < orders; order++) {
            starts.add(Arrays.stream(new SeededRandom(0, order).permutation(givens.size()))
                    .mapToObj(givens::get)
                    .toList());
        }
        List<Integer> smallest = givens;
        for (List<Integer> start : starts) {
            List<Integer> found = WhatIfSolver.fewest(start, this::contradict);
            smallest = found.size() < smallest.size() ? found : smallest;
        }
        return new Diagnosis.Unsolvable(smallest, suspects(smallest));
    }

    private boolean contradict(List<Integer> cells) {
        return whatIf.quick
                        .count(whatIf.overlay(Grid.empty(layout), puzzle, cells), 1)
                        .status()
                == Status.NONE;
    }

    /**
     * The givens around a cell with no digit left, or a digit with no place in a house. Random orders may miss these.
     */
    private List<List<Integer>> deadEnds() {
        int[] possible = new int[layout.cellCount()];
        Arrays.setAll(possible, puzzle::allowed);
        for (int given : givens) {
            for (int peer : layout.peers(given)) {
                possible[peer] &= ~puzzle.allowed(given);
            }
        }
        List<List<Integer>> ends = new ArrayList<>();
        for (House house : layout.fullHouses()) {
            List<Integer> inside = Arrays.stream(house.cells()).boxed().toList();
            int placeable = inside.stream().mapToInt(cell -> possible[cell]).reduce(0, (a, b) -> a | b);
            int unplaceable = layout.allDigits() & ~placeable;
            if (unplaceable != 0 && ends.size() < MAX_DEAD_ENDS) {
                ends.add(givens.stream()
                        .filter(cell -> inside.contains(cell) || (puzzle.allowed(cell) & unplaceable) != 0)
                        .toList());
            }
        }
        for (int cell = 0; cell < possible.length && ends.size() < MAX_DEAD_ENDS; cell++) {
            if (possible[cell] == 0) {
                ends.add(Arrays.stream(layout.peers(cell))
                        .filter(peer -> puzzle.digit(peer) != 0)
                        .boxed()
                        .toList());
            }
        }
        return ends;
    }

    /** A given that is to blame by itself is in every contradiction, so only those of one need to be tried. */
    private List<Integer> suspects(List<Integer> contradiction) {
        Map<Integer, Long> solutions = new HashMap<>();
        for (int cell : contradiction) {
            solutions.put(cell, whatIf.quick.count(puzzle.with(cell, 0), MANY).solutions());
        }
        return contradiction.stream()
                .filter(cell -> solutions.getOrDefault(cell, 0L) > 0)
                .sorted(Comparator.comparingLong(cell -> solutions.getOrDefault(cell, 0L)))
                .toList();
    }
}
