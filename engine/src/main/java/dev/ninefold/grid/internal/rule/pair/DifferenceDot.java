package dev.ninefold.grid.internal.rule.pair;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import dev.ninefold.grid.internal.rule.ValueUse;

/** The digits differ by the value, or by 1. */
public record DifferenceDot() implements RuleDefinition {
    private static final int USUAL = 1;

    @Override
    public CellPattern pattern() {
        return CellPattern.PAIR;
    }

    @Override
    public ValueUse valueUse() {
        return ValueUse.OPTIONAL;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        int difference = rule.value().orElse(USUAL);
        out.along(cells, 1, (a, b) -> Math.abs(a - b) == difference);
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return Relabelling.REVERSAL;
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        KropkiDot.draw(rule, USUAL, Ink.WHITE, Ink.BLACK, out);
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                "white dot",
                rule.value().orElse(USUAL) == USUAL
                        ? "makes them consecutive"
                        : "makes them differ by " + rule.values().getFirst());
    }

    @Override
    public String explanation(Layout layout) {
        return (KropkiDot.anyUnusual(layout, "difference", USUAL)
                        ? "White dot: the two digits differ by the number in it, or by 1 if it has none."
                        : "White dot: the two digits are consecutive.")
                + KropkiDot.caveat(layout, Variant.NON_CONSECUTIVE);
    }
}
