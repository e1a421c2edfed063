package dev.ninefold.grid.internal.rule.group;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Neighbourhood;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import java.util.BitSet;

/** Each cell is higher, or lower, than those that share a side with it, unless they have the same rule. */
public record Extremum(boolean highest) implements RuleDefinition {
    @Override
    public CellPattern pattern() {
        return CellPattern.SET;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        BitSet alike = new BitSet();
        for (Rule other : layout.rules()) {
            if (other.name().equals(rule.name())) {
                other.cells().forEach(place -> alike.set(layout.cellAt(0, place.row(), place.column())));
            }
        }
        Constraints.Relation relation = highest ? (a, b) -> a > b : (a, b) -> a < b;
        for (int cell : cells) {
            for (int other : Neighbourhood.beside(layout, cell)) {
                if (!alike.get(other)) {
                    out.pair(cell, other, relation);
                }
            }
        }
    }
}
