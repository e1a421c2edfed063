package dev.ninefold.grid.internal.rule.line;

import dev.ninefold.grid.Place;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import dev.ninefold.grid.internal.canvas.Depth;
import dev.ninefold.grid.internal.canvas.Polylines;
import dev.ninefold.grid.internal.canvas.RuleCanvas;
import java.util.List;
import java.util.function.Consumer;

/** Draws a line between two circles. */
final class CircledEnds {
    private static final double RADIUS = 0.42;

    private CircledEnds() {}

    /** Draws the circles, and passes on the path from the rim of one to the rim of the other. */
    static void draw(Rule rule, Ink fill, Stroke rim, RuleCanvas out, Consumer<List<Point>> drawLine) {
        Place first = rule.cells().getFirst();
        Place last = rule.cells().getLast();
        out.add(Depth.BULB, new Mark.Circle(Point.centreOf(first), RADIUS, fill, rim));
        out.add(Depth.BULB, new Mark.Circle(Point.centreOf(last), RADIUS, fill, rim));
        out.line(
                rule,
                rule.cells(),
                path -> drawLine.accept(
                        Polylines.leaving(Polylines.leaving(path, first, RADIUS).reversed(), last, RADIUS)));
    }
}
