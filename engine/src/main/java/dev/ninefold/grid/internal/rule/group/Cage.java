package dev.ninefold.grid.internal.rule.group;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.ValueUse;

/** Digits differ and, if it has a value, add up to it. */
public record Cage() implements RuleDefinition {
    @Override
    public CellPattern pattern() {
        return CellPattern.SET;
    }

    @Override
    public ValueUse valueUse() {
        return ValueUse.OPTIONAL;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.allDifferent(cells);
        if (rule.value().isPresent()) {
            out.sum(cells, rule.value().getAsInt());
        }
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return rule.value().isPresent() ? Relabelling.NONE : Relabelling.ANY;
    }
}
