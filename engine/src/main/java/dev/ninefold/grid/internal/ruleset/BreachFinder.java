package dev.ninefold.grid.internal.ruleset;

import dev.ninefold.grid.BrokenRule;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.grid.internal.rule.Constraints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * Finds the rules that a grid's digits break. Digits that must differ are compared as soon as two are there, and any
 * other constraint is judged once its cells are filled.
 */
public final class BreachFinder implements Constraints {
    private final Grid grid;
    private final NavigableSet<Integer> breaking = new TreeSet<>();

    private BreachFinder(Grid grid) {
        this.grid = grid;
    }

    public static List<BrokenRule> find(Grid grid) {
        List<BrokenRule> broken = new ArrayList<>();
        for (ActiveRule rule : ActiveRule.of(grid.layout())) {
            BreachFinder finder = new BreachFinder(grid);
            rule.constrain(grid.layout(), finder);
            if (!finder.breaking.isEmpty()) {
                broken.add(new BrokenRule(rule.text(), List.copyOf(finder.breaking)));
            }
        }
        return broken;
    }

    @Override
    public void restrict(int cell, int digits) {
        judge((grid.allowed(cell) & digits) != 0, cell);
    }

    @Override
    public void allDifferent(int... cells) {
        int[] holders = new int[grid.layout().size() + 1];
        Arrays.fill(holders, -1);
        for (int cell : cells) {
            int digit = grid.digit(cell);
            if (holders[digit] >= 0) {
                judge(false, holders[digit], cell);
            }
            holders[digit] = cell;
        }
    }

    @Override
    public void digitSet(int[] cells, int[] sets) {
        allDifferent(cells);
        int digits = Arrays.stream(cells).map(grid::allowed).reduce(0, (a, b) -> a | b);
        judge(Arrays.stream(sets).anyMatch(set -> set == digits), cells);
    }

    @Override
    public void pair(int first, int second, Relation relation) {
        if (areFilled(first, second)) {
            judge(relation.holds(grid.digit(first), grid.digit(second)), first, second);
        }
    }

    @Override
    public void sum(int[] cells, int[] weights, int total) {
        int sum = 0;
        for (int i = 0; i < cells.length; i++) {
            sum += weights[i] * grid.digit(cells[i]);
        }
        judge(sum == total, cells);
    }

    @Override
    public void automaton(int[] cells, Automaton automaton) {
        if (areFilled(cells)) {
            int state = 0;
            for (int i = 0; i < cells.length && state != Automaton.REJECT; i++) {
                state = automaton.next(state, grid.digit(cells[i]));
            }
            judge(state != Automaton.REJECT && automaton.accepts(state), cells);
        }
    }

    private void judge(boolean holds, int... cells) {
        if (!holds && areFilled(cells)) {
            Arrays.stream(cells).forEach(breaking::add);
        }
    }

    private boolean areFilled(int... cells) {
        return Arrays.stream(cells).allMatch(cell -> grid.digit(cell) != 0);
    }
}
