package dev.ninefold.grid.internal.rule.outside;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;

/** The digits of a diagonal add up to the value. They may repeat. */
public record LittleKiller() implements OutsideClue {
    @Override
    public CellPattern pattern() {
        return CellPattern.DIAGONAL;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.sum(cells, rule.values().getFirst());
    }
}
