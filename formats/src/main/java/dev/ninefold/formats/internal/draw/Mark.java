package dev.ninefold.formats.internal.draw;

import java.util.List;

/** One thing on a page. Lengths are in points, y grows downwards, and a grey runs from 0 for black to 1 for white. */
sealed interface Mark {
    double BLACK = 0;

    /** For words and lines that should not compete with the digits and walls. */
    double MUTED = 0.35;

    record Fill(double x, double y, double width, double height, double grey) implements Mark {}

    /** Their square ends make corners meet cleanly. */
    record Lines(double thickness, double grey, List<Segment> segments) implements Mark {}

    record Segment(double x1, double y1, double x2, double y2) {}

    /** Text whose baseline is at y. */
    record Text(String text, double x, double y, Anchor anchor, Lettering type) implements Mark {}

    record Lettering(double size, boolean bold, double grey) {
        /** From the baseline to the middle of a digit or a capital. */
        double halfHeight() {
            return size * 0.355;
        }

        Lettering sized(double points) {
            return new Lettering(points, bold, grey);
        }
    }

    /** The part of a text that stands at its x. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }
}
