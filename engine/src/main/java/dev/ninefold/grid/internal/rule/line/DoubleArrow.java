package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import java.util.Arrays;

/** The two ends add up to the same as the cells between them. */
public record DoubleArrow() implements RuleDefinition {
    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public Rule normalized(Rule rule, int size) {
        CellPattern.require(rule.cells().size() > 2, "it needs a cell between its ends");
        return rule;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        int last = cells.length - 1;
        out.equalSums(Arrays.copyOfRange(cells, 1, last), new int[] {cells[0], cells[last]});
    }
}
