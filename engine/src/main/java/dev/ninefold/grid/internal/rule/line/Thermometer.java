package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;

/** Digits rise from the bulb, which is the first cell. On a slow thermometer they may also stay the same. */
public record Thermometer(boolean slow) implements RuleDefinition {
    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.along(cells, 1, slow ? (a, b) -> a <= b : (a, b) -> a < b);
    }
}
