package dev.ninefold.grid.internal.rule.group;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;

/** Each cell's digit leaves this remainder when it is halved. */
public record Parity(int remainder) implements RuleDefinition {
    private static final int ODD_DIGITS = 0x5555_5555;

    @Override
    public CellPattern pattern() {
        return CellPattern.SET;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        for (int cell : cells) {
            out.restrict(cell, remainder == 1 ? ODD_DIGITS : ~ODD_DIGITS);
        }
    }
}
