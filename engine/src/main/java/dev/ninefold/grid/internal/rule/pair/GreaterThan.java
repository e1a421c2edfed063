package dev.ninefold.grid.internal.rule.pair;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.Polylines;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import java.util.List;

/** The first cell's digit is greater than the second's. */
public record GreaterThan() implements RuleDefinition {
    @Override
    public CellPattern pattern() {
        return CellPattern.PAIR;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        out.along(cells, 1, (a, b) -> a > b);
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        Place greater = rule.cells().getFirst();
        Place less = rule.cells().getLast();
        out.sign(greater, less, 0.34, centre -> {
            Point tip = centre.plus(0.09 * (less.column() - greater.column()), 0.09 * (less.row() - greater.row()));
            List<Point> chevron = Polylines.chevron(tip, centre, 0.18, 0.12);
            return List.of(
                    new Mark.Polygon(chevron, Ink.WHITE, Stroke.solid(Ink.WHITE, 0.12)),
                    new Mark.Polyline(chevron, Stroke.solid(Ink.BLACK, 0.04)));
        });
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords("sign", "makes the first the greater");
    }

    @Override
    public String explanation(Layout layout) {
        return "Greater than: the sign between two cells points at the smaller digit.";
    }
}
