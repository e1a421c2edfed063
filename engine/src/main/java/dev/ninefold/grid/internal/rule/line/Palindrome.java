package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;

/** The line reads the same from both ends. */
public record Palindrome() implements RuleDefinition {
    private static final Stroke BAND = Stroke.solid(new Ink(0xbebebe), Pens.BAND + 0.02);
    private static final Stroke STRIPE = Stroke.solid(Ink.WHITE, 0.06);

    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        for (int i = 0; i < cells.length / 2; i++) {
            out.pair(cells[i], cells[cells.length - 1 - i], (a, b) -> a == b);
        }
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return Relabelling.ANY;
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        out.band(rule, BAND, STRIPE);
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords("palindrome", "reads the same from both ends");
    }

    @Override
    public String explanation(Layout layout) {
        return "Palindrome: the line reads the same from both ends.";
    }
}
