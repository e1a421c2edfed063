package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.Depth;
import dev.ninefold.grid.internal.canvas.Pens;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import java.util.Arrays;
import java.util.List;

/** Cells equally far from the middle have the same sum, which is the digit of the middle cell if there is one. */
public record Zipper() implements RuleDefinition {
    private static final Stroke THREAD = Stroke.solid(new Ink(0xb9a5eb), 0.06);
    private static final Stroke TEETH = Stroke.dashed(THREAD.ink(), Pens.BAND, 0.05, 0.075);
    private static final Ink MIDDLE = new Ink(0xe1d7fa);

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

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        out.band(rule, THREAD, TEETH);
        List<Place> cells = rule.cells();
        Point middle =
                Point.centreOf(cells.get(cells.size() / 2)).midwayTo(Point.centreOf(cells.get((cells.size() - 1) / 2)));
        out.add(Depth.INLAY, new Mark.Circle(middle, 0.19, MIDDLE, Stroke.solid(THREAD.ink(), 0.04)));
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords(
                "zipper line",
                "has the same sum in all pairs equally far from its dot"
                        + (rule.cells().size() % 2 == 1 ? ", which is the digit there" : ""));
    }

    @Override
    public String explanation(Layout layout) {
        return "Zipper line: all pairs of digits equally far from its dot have the same sum. If the dot is in a cell, that digit is the sum.";
    }
}
