package dev.ninefold.grid.internal.ruleset;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.grid.internal.rule.Constraints;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;

/** Finds the cells that a layout's rules say must differ. */
public final class RulePeers implements Constraints {
    private final Consumer<int[]> groups;

    private RulePeers(Consumer<int[]> groups) {
        this.groups = groups;
    }

    /** Each cell's peers in the houses, together with those under the rules. */
    public static List<BitSet> of(Layout layout, List<BitSet> inHouses) {
        List<BitSet> peers = inHouses.stream().map(own -> (BitSet) own.clone()).toList();
        RulePeers found = new RulePeers(cells -> {
            for (int cell : cells) {
                for (int other : cells) {
                    peers.get(cell).set(other, other != cell);
                }
            }
        });
        ActiveRule.of(layout).forEach(rule -> rule.constrain(layout, found));
        return peers;
    }

    /** Whether a rule makes two cells peers. */
    public static boolean keepsApart(ActiveRule rule, Layout layout, int first, int second) {
        List<int[]> groups = new ArrayList<>();
        rule.constrain(layout, new RulePeers(groups::add));
        return groups.stream()
                .anyMatch(cells -> Arrays.stream(cells)
                                .filter(cell -> cell == first || cell == second)
                                .count()
                        == 2);
    }

    @Override
    public void allDifferent(int... cells) {
        groups.accept(cells);
    }

    @Override
    public void digitSet(int[] cells, int[] sets) {
        allDifferent(cells);
    }

    @Override
    public void restrict(int cell, int digits) {}

    @Override
    public void pair(int first, int second, Relation relation) {}

    @Override
    public void sum(int[] cells, int[] weights, int total) {}

    @Override
    public void automaton(int[] cells, Automaton automaton) {}
}
