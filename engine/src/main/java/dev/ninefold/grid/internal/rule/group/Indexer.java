package dev.ninefold.grid.internal.rule.group;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Neighbourhood;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import java.util.Arrays;

/**
 * Each cell's digit says where, in its column, row or box, the digit stands that is the cell's own place there. A 7 in
 * r2c5 that indexes a column puts the 5 of row 2 into column 7.
 */
public record Indexer(Target target) implements RuleDefinition {
    /** What the digit names. */
    public enum Target {
        ROW,
        COLUMN,
        PLACE_IN_BOX
    }

    @Override
    public CellPattern pattern() {
        return CellPattern.SET;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        for (int cell : cells) {
            int[] house = house(layout, cell);
            int own = Arrays.binarySearch(house, cell) + 1;
            for (int i = 0; i < house.length; i++) {
                int index = i + 1;
                out.pair(cell, house[i], (digit, there) -> (digit == index) == (there == own));
            }
        }
    }

    private int[] house(Layout layout, int cell) {
        int size = layout.size();
        if (target == Target.PLACE_IN_BOX) {
            return Neighbourhood.boxOf(layout, cell);
        }
        int[] line = new int[size];
        Arrays.setAll(line, i -> target == Target.ROW ? i * size + cell % size : cell / size * size + i);
        return line;
    }

    @Override
    public boolean survivesTurning(Rule rule) {
        return false;
    }
}
