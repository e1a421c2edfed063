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

/** No two digits anywhere on the line are equal or consecutive. */
public record Nabner() implements RuleDefinition {
    private static final Stroke THREAD = Stroke.solid(new Ink(0xe6be3c), 0.05);
    private static final Stroke BEADS = Stroke.dotted(THREAD.ink(), Pens.BAND, 0.3333);

    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        int[] once = Neighbourhood.distinct(cells);
        if (2 * once.length - 1 > layout.size()) {
            out.digitSet(once, new int[0]);
            return;
        }
        out.allDifferent(once);
        for (int distance = 1; distance < once.length; distance++) {
            out.along(once, distance, (a, b) -> Math.abs(a - b) > 1);
        }
    }

    @Override
    public Relabelling relabelling(Rule rule) {
        return Relabelling.REVERSAL;
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        out.band(rule, THREAD, BEADS);
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords("nabner line", "has no two digits that are equal or consecutive");
    }

    @Override
    public String explanation(Layout layout) {
        return "Nabner line: no two digits anywhere on it are equal or consecutive.";
    }
}
