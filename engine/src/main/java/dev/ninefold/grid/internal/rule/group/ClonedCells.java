package dev.ninefold.grid.internal.rule.group;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;

/** The second half of the cells holds the same digits as the first half, in the same order. */
public record ClonedCells() implements RuleDefinition {
    @Override
    public CellPattern pattern() {
        return CellPattern.LIST;
    }

    @Override
    public Rule normalized(Rule rule, int size) {
        CellPattern.require(rule.cells().size() % 2 == 0, "it needs some cells, and then as many for their copy");
        return rule;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.along(cells, cells.length / 2, (a, b) -> a == b);
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return Relabelling.ANY;
    }
}
