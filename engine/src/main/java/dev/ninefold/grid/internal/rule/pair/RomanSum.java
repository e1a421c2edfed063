package dev.ninefold.grid.internal.rule.pair;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.ValueUse;

/** The digits add up to the value: 10 for an X, and 5 for a V. */
public record RomanSum() implements RuleDefinition {
    static boolean isMarked(int sum) {
        return sum == 5 || sum == 10;
    }

    @Override
    public CellPattern pattern() {
        return CellPattern.PAIR;
    }

    @Override
    public ValueUse valueUse() {
        return ValueUse.REQUIRED;
    }

    @Override
    public Rule normalized(Rule rule, int size) {
        CellPattern.require(isMarked(rule.values().getFirst()), "its value is X or 10, or else V or 5");
        return rule;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.sum(cells, rule.values().getFirst());
    }
}
