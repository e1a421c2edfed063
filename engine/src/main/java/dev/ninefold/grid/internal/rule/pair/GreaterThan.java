package dev.ninefold.grid.internal.rule.pair;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;

/** The first cell's digit is greater than the second's. */
public record GreaterThan() implements RuleDefinition {
    @Override
    public CellPattern pattern() {
        return CellPattern.PAIR;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.along(cells, 1, (a, b) -> a > b);
    }
}
