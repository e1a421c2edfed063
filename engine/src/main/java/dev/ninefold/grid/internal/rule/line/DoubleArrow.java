package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.Depth;
import dev.ninefold.grid.internal.canvas.Polylines;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import dev.ninefold.grid.internal.rule.CellPattern;
import dev.ninefold.grid.internal.rule.Constraints;
import dev.ninefold.grid.internal.rule.RuleDefinition;
import dev.ninefold.grid.internal.rule.RuleWords;
import java.util.Arrays;
import java.util.List;

/** The two ends add up to the same as the cells between them. */
public record DoubleArrow() implements RuleDefinition {
    private static final Stroke SHAFT = Stroke.solid(new Ink(0xc8827d), 0.045);

    @Override
    public CellPattern pattern() {
        return CellPattern.LINE;
    }

    @Override
    public Rule normalized(Rule rule, int size) {
        CellPattern.require(rule.cells().size() > 2, "it needs a cell between its ends");
        return rule;
    }

    @Override
    public void constrain(Rule rule, int[] cells, Layout layout, Constraints out) {
        int last = cells.length - 1;
        out.equalSums(Arrays.copyOfRange(cells, 1, last), new int[] {cells[0], cells[last]});
    }

    @Override
    public void decorate(Rule rule, Layout layout, RuleCanvas out) {
        CircledEnds.draw(rule, Ink.WHITE, SHAFT, out, path -> {
            out.add(Depth.INLAY, new Mark.Polyline(path, SHAFT));
            for (List<Point> end : List.of(path, path.reversed())) {
                List<Point> head = Polylines.chevron(end.getFirst(), end.get(1), 0.24, 0.14);
                out.add(Depth.INLAY, new Mark.Polygon(head, SHAFT.ink(), null));
            }
        });
    }

    @Override
    public RuleWords words(Rule rule, Layout layout) {
        return new RuleWords("double arrow", "adds up to the same as its two circles");
    }

    @Override
    public String explanation(Layout layout) {
        return "Double arrow: the digits along it add up to the same as the digits in its two circles.";
    }
}
