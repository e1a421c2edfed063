package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.internal.IntList;

/** Digits fall into three classes, and no class comes twice among three cells in a row on the line. */
public record ThreeClassLine(Classes classes) implements RuleDefinition {
    /** How digits are told apart. */
    public enum Classes {
        /** Low, middle and high. The low and the high are equally many, and as near a third as can be. */
        ENTROPIC,
        /** By the remainder of a division by 3. */
        MODULAR
    }

    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        int size = layout.size();
        int[] line = cells;
        if (cells.length > 3 && cells[0] == cells[cells.length - 1]) {
            // A closed line also has three cells in a row around the one where it closes.
            line = IntList.appended(cells, cells[1]);
        }
        Constraints.Relation differ = (a, b) -> classOf(a, size) != classOf(b, size);
        out.along(line, 1, differ);
        out.along(line, 2, differ);
        out.along(line, 3, (a, b) -> classOf(a, size) == classOf(b, size));
    }

    private int classOf(int digit, int size) {
        int outer = (size + 1) / 3;
        return classes == Classes.MODULAR ? digit % 3 : digit <= outer ? 0 : digit <= size - outer ? 1 : 2;
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return Relabelling.REVERSAL;
    }
}
