package dev.ninefold.formats.internal.draw;

import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One shape, set of lines or text to be painted. Lengths are in points, y grows downwards, and a grey runs from 0
 * for black to 1 for white.
 */
public sealed interface Graphic {
    double BLACK = 0;
    double WHITE = 1;

    /** For words and lines that should not compete with the digits and walls. */
    double MUTED = 0.35;

    record Fill(double x, double y, double width, double height, double grey) implements Graphic {}

    /** Lines of one thickness. They have square ends, so that corners meet cleanly. */
    record Lines(double thickness, double grey, List<Segment> segments) implements Graphic {}

    record Segment(double x1, double y1, double x2, double y2) {}

    /** A line through points, or the polygon that they enclose. */
    record Path(
            List<Point> points,
            boolean closed,
            @Nullable Ink fill,
            @Nullable Stroke stroke) implements Graphic {}

    record Disc(
            Point centre,
            double radius,
            @Nullable Ink fill,
            @Nullable Stroke stroke) implements Graphic {}

    /** Text whose baseline is at y. */
    record Text(String text, double x, double y, Anchor anchor, TextStyle style) implements Graphic {}

    record TextStyle(double size, boolean bold, double grey) {
        /** From the baseline to the middle of a digit or a capital. */
        double halfHeight() {
            return size * 0.355;
        }

        TextStyle sized(double points) {
            return new TextStyle(points, bold, grey);
        }
    }

    /** The part of a text that stands at its x. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }
}
