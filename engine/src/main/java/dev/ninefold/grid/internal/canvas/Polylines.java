package dev.ninefold.grid.internal.canvas;

import dev.ninefold.grid.Place;
import dev.ninefold.grid.decoration.Point;
import java.util.ArrayList;
import java.util.List;

/** Makes and changes lists of points. */
public final class Polylines {
    private Polylines() {}

    /** The two barbs and the tip of an arrowhead that points away from {@code behind}. */
    public static List<Point> chevron(Point tip, Point behind, double length, double halfWidth) {
        return List.of(tip.towards(behind, length, halfWidth), tip, tip.towards(behind, length, -halfWidth));
    }

    /** A path that starts in a cell, from where it leaves a circle in that cell. */
    public static List<Point> leaving(List<Point> path, Place cell, double radius) {
        Point centre = Point.centreOf(cell);
        List<Point> rest = new ArrayList<>(path.stream()
                .dropWhile(point -> point.distanceTo(centre) <= radius)
                .toList());
        rest.addFirst(centre.towards(rest.getFirst(), radius, 0));
        return rest;
    }

    /** A path that swings to each side of another in turn, about once in each {@code pitch}. */
    public static List<Point> zigzag(List<Point> path, double pitch, double swing) {
        List<Point> points = new ArrayList<>(List.of(path.getFirst()));
        for (int i = 1; i < path.size(); i++) {
            Point from = path.get(i - 1);
            Point to = path.get(i);
            double length = from.distanceTo(to);
            long swings = 2 * Math.round(length / pitch / 2);
            for (int j = 0; j < swings; j++) {
                points.add(from.towards(to, (j + 0.5) * length / swings, j % 2 == 0 ? swing : -swing));
            }
            points.add(to);
        }
        return points;
    }
}
