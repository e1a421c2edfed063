package dev.ninefold.grid.decoration;

import dev.ninefold.grid.Place;

/** A position in cells: x to the right of the grid's top-left corner, and y below it. */
public record Point(double x, double y) {
    /** The middle of a cell, or of a place off the grid. */
    public static Point centreOf(Place place) {
        return new Point(place.column() + 0.5, place.row() + 0.5);
    }

    public Point plus(double right, double down) {
        return new Point(x + right, y + down);
    }

    public Point midwayTo(Point other) {
        return new Point((x + other.x) / 2, (y + other.y) / 2);
    }

    public double distanceTo(Point other) {
        return Math.sqrt((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y));
    }

    /** Where one stands who faces another point, goes so far ahead, and then so far to the right. */
    public Point towards(Point other, double ahead, double aside) {
        double right = (other.x - x) / distanceTo(other);
        double down = (other.y - y) / distanceTo(other);
        return plus(ahead * right - aside * down, ahead * down + aside * right);
    }
}
