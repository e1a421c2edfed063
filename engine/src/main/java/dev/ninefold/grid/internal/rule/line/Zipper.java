package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import java.util.Arrays;

/** Cells equally far from the middle have the same sum, which is the digit of the middle cell if there is one. */
public record Zipper() implements RuleDefinition {
    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        int last = cells.length - 1;
        int[] middle = Arrays.copyOfRange(cells, last / 2, cells.length / 2 + 1);
        for (int i = 0; i < last / 2; i++) {
            out.equalSums(new int[] {cells[i], cells[last - i]}, middle);
        }
    }
}
