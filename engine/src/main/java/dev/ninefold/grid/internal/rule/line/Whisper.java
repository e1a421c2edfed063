package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.ValueUse;

/** Neighbours on the line differ by the value or more: by default, half the number of digits, rounded up. */
public record Whisper() implements RuleDefinition {
    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public ValueUse valueUse() {
        return ValueUse.OPTIONAL;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        int least = rule.value().orElse((layout.size() + 1) / 2);
        out.along(cells, 1, (a, b) -> Math.abs(a - b) >= least);
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return Relabelling.REVERSAL;
    }
}
