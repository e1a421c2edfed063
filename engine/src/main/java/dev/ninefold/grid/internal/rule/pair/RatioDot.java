package dev.ninefold.grid.internal.rule.pair;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import dev.ninefold.grid.internal.rule.ValueUse;

/** One digit is the other times the value, or twice the other. */
public record RatioDot() implements RuleDefinition {
    private static final int USUAL = 2;

    static int ratio(Rule rule) {
        return rule.value().orElse(USUAL);
    }

    static boolean inRatio(int a, int b, long ratio) {
        return a * ratio == b || b * ratio == a;
    }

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
        int ratio = ratio(rule);
        out.along(cells, 1, (a, b) -> inRatio(a, b, ratio));
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        KropkiDot.draw(rule, USUAL, Ink.BLACK, Ink.WHITE, out);
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                "black dot", "makes one " + (ratio(rule) == USUAL ? "twice" : ratio(rule) + " times") + " the other");
    }

    @Override
    public String explanation(Layout layout) {
        return (KropkiDot.anyUnusual(layout, "ratio", USUAL)
                        ? "Black dot: one digit is the other times the number in it, or times 2 if it has none."
                        : "Black dot: one digit is twice the other.")
                + KropkiDot.caveat(layout, Variant.NON_RATIO);
    }
}
