package dev.ninefold.grid.internal.rule.group;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;

/** Digits differ. */
public record ExtraRegion() implements RuleDefinition {
    @Override
    public CellPattern pattern() {
        return CellPattern.SET;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.allDifferent(cells);
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return Relabelling.ANY;
    }
}
