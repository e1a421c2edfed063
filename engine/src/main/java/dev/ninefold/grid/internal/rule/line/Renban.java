package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.Neighbourhood;
import dev.ninefold.grid.internal.rule.Relabelling;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import java.util.Arrays;

/** The digits are consecutive, in any order. */
public record Renban() implements RuleDefinition {
    private static final Stroke EDGES = Stroke.solid(new Ink(0xb964cd), Pens.BAND + 0.02);
    private static final Stroke INSIDE = Stroke.solid(new Ink(0xecc3f5), Pens.BAND - 0.04);

    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        int[] once = Neighbourhood.distinct(cells);
        int[] runs = new int[Math.max(0, layout.size() - once.length + 1)];
        Arrays.setAll(runs, lowest -> ((1 << once.length) - 1) << lowest);
        out.digitSet(once, runs);
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return Relabelling.REVERSAL;
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        out.band(rule, EDGES, INSIDE);
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                "renban line",
                "holds a run of " + Neighbourhood.distinct(layout.cellsOf(rule)).length + " consecutive digits");
    }

    @Override
    public String explanation(Layout layout) {
        return "Renban line: it holds a run of consecutive digits, in any order.";
    }
}
