package dev.ninefold.check;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.internal.Search.Tally;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Narrows a puzzle with no solution down to a few clues that have none by themselves. A clue is a given, which has the
 * number of its cell, or a rule, which has one of the numbers after those.
 */
final class ContradictionSearch {
    /**
     * Divided by the square of the count of cells, or of rules: twelve orders on a classic grid, and one from 16x16 up.
     */
    private static final int ORDER_WORK = 80_000;

    private static final int MAX_ORDERS = 12;
    private static final int MAX_DEAD_ENDS = 8;

    /**
     * Once so many searches under rules have run out, no more are tried, for the set and again for its suspects. Each
     * rule less can make a search harder, and a puzzle may have thousands. After even one, no further order is begun.
     */
    private static final int MAX_GIVE_UPS = 64;

    /** Suspects that leave more solutions than this are equally unlikely. */
    private static final int MANY = 100;

    private final Grid puzzle;
    private final Layout layout;
    private final WhatIfSolver whatIf;
    private final List<Integer> givens;
    private final List<ActiveRule> rules;
    private final List<Integer> ruleClues;
    private final List<Integer> clues;
    private int giveUps;

    ContradictionSearch(Grid puzzle, WhatIfSolver whatIf) {
        this.puzzle = puzzle;
        this.whatIf = whatIf;
        layout = puzzle.layout();
        givens = WhatIfSolver.filled(puzzle);
        rules = ActiveRule.of(layout);
        ruleClues = IntStream.range(0, rules.size())
                .mapToObj(i -> layout.cellCount() + i)
                .toList();
        clues = withEveryRule(givens);
    }

    Diagnosis diagnose() {
        List<List<Integer>> starts =
                new ArrayList<>(deadEnds().stream().map(this::withEveryRule).toList());
        int size = Math.max(layout.cellCount(), rules.size());
        int orders = Math.clamp(ORDER_WORK / (size * size), starts.isEmpty() ? 1 : 0, MAX_ORDERS);
        // Which set is left depends on the order in which clues are dropped.
        for (int order = 0; order < orders; order++) {
            starts.add(Arrays.stream(new SeededRandom(0, order).permutation(clues.size()))
                    .mapToObj(clues::get)
                    .toList());
        }
        List<Integer> smallest = clues;
        for (List<Integer> start : starts) {
            List<Integer> found = WhatIfSolver.fewest(start, this::contradict);
            smallest = found.size() < smallest.size() ? found : smallest;
            if (giveUps > 0 && layout.hasRules()) {
                break;
            }
        }
        List<Integer> suspects = suspects(smallest);
        return new Diagnosis.Unsolvable(
                givensAmong(smallest), givensAmong(suspects), textsOfRules(smallest), textsOfRules(suspects));
    }

    private List<Integer> withEveryRule(List<Integer> cells) {
        return Stream.concat(cells.stream(), ruleClues.stream()).toList();
    }

    private boolean contradict(List<Integer> someClues) {
        Tally tally = count(whatIf.overlay(Grid.empty(layout), puzzle, givensAmong(someClues)), someClues, 1);
        return tally.solutions() == 0 && !tally.gaveUp();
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

    /** A clue that is to blame by itself is in every contradiction, so only those of one need to be tried. */
    private List<Integer> suspects(List<Integer> contradiction) {
        Map<Integer, Long> solutions = new HashMap<>();
        giveUps = 0;
        for (int clue : contradiction) {
            Grid fewer = isGiven(clue) ? puzzle.with(clue, 0) : puzzle;
            List<Integer> others = clues.stream().filter(other -> other != clue).toList();
            solutions.put(clue, count(fewer, others, MANY).solutions());
        }
        return contradiction.stream()
                .filter(clue -> solutions.getOrDefault(clue, 0L) > 0)
                .sorted(Comparator.comparingLong(clue -> solutions.getOrDefault(clue, 0L)))
                .toList();
    }

    /** Counts under the rules that are among some clues. */
    private Tally count(Grid grid, List<Integer> someClues, int limit) {
        if (giveUps == MAX_GIVE_UPS && layout.hasRules()) {
            return new Tally(0, true);
        }
        Tally tally = whatIf.count(grid, rulesAmong(someClues), limit);
        giveUps += tally.gaveUp() ? 1 : 0;
        return tally;
    }

    private boolean isGiven(int clue) {
        return clue < layout.cellCount();
    }

    private List<Integer> givensAmong(List<Integer> someClues) {
        return someClues.stream().filter(this::isGiven).toList();
    }

    private List<ActiveRule> rulesAmong(List<Integer> someClues) {
        return someClues.stream()
                .filter(clue -> !isGiven(clue))
                .map(clue -> rules.get(clue - layout.cellCount()))
                .toList();
    }

    private List<String> textsOfRules(List<Integer> someClues) {
        return rulesAmong(someClues).stream().map(ActiveRule::text).toList();
    }
}
