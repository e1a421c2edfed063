package dev.ninefold.grid.internal.rule.pair;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.decoration.Bounds;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import dev.ninefold.grid.internal.rule.ValueUse;
import java.util.List;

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

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        String numeral = rule.values().getFirst() == 5 ? "V" : "X";
        // Without a frame, a V could be taken for a greater-than sign that points down.
        Stroke frame = out.cellsOf("greater").isEmpty() ? null : Pens.RIM;
        out.sign(
                rule.cells().getFirst(),
                rule.cells().getLast(),
                0.38,
                centre -> List.of(
                        new Mark.Polygon(Bounds.around(centre, 0.15, 0.16).corners(), Ink.WHITE, frame),
                        new Mark.Label(numeral, centre, 0.32, Ink.BLACK)));
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                rule.values().getFirst() == 5 ? "V" : "X",
                "makes them add up to " + rule.values().getFirst());
    }

    @Override
    public String explanation(Layout layout) {
        return "X and V: the two digits add up to 10 at an X, and to 5 at a V."
                + (layout.shape().has(Variant.NON_XV) ? "" : " Other pairs may do so too.");
    }
}
