package dev.ninefold.grid.decoration;

import java.util.List;

/** A rectangle, by its edges in the coordinates of {@link Point}. */
public record Bounds(double left, double top, double right, double bottom) {
    /** The rectangle that reaches so far to each side of a point, and so far above and below it. */
    public static Bounds around(Point centre, double across, double down) {
        return new Bounds(centre.x() - across, centre.y() - down, centre.x() + across, centre.y() + down);
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public Point centre() {
        return new Point((left + right) / 2, (top + bottom) / 2);
    }

    /** Clockwise from the top left. */
    public List<Point> corners() {
        return List.of(new Point(left, top), new Point(right, top), new Point(right, bottom), new Point(left, bottom));
    }

    /** The smallest rectangle that holds both. */
    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }
}
