package dev.ninefold.grid.internal.ruleset;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.rule.Automaton;
import dev.ninefold.grid.internal.rule.Constraints;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Finds the cells that a layout's rules say must differ. */
public final class RulePeers implements Constraints {
    private final List<BitSet> peers = new ArrayList<>();

    private RulePeers() {}

    /** Each cell's peers in the houses, together with those under the rules. */
    public static List<BitSet> of(Layout layout, List<BitSet> inHouses) {
        RulePeers found = new RulePeers();
        inHouses.forEach(peers -> found.peers.add((BitSet) peers.clone()));
        ActiveRule.of(layout).forEach(rule -> rule.constrain(layout, found));
        return found.peers;
    }

    @Override
    public void allDifferent(int... cells) {
        for (int cell : cells) {
            for (int other : cells) {
                peers.get(cell).set(other, other != cell);
            }
        }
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
