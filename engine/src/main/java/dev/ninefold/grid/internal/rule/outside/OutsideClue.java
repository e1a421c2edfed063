package dev.ninefold.grid.internal.rule.outside;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.ValueUse;

/** A number beside a row or a column, unless it says otherwise. */
interface OutsideClue extends RuleDefinition {
    @Override
    default CellPattern pattern() {
        return CellPattern.ROW_OR_COLUMN;
    }

    @Override
    default ValueUse valueUse() {
        return ValueUse.REQUIRED;
    }

    /** The value, cut off at one that no line of the grid can reach, so that it fits into an automaton's state. */
    static int clue(Rule rule, Layout layout) {
        return Math.min(rule.values().getFirst(), layout.cellCount());
    }
}
