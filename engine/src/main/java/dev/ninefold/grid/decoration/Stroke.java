package dev.ninefold.grid.decoration;

import java.util.List;

/**
 * How a line is drawn. Lengths are in cells. Its corners are always rounded.
 *
 * @param dashes the lengths of dashes and gaps in turn, or none for a solid line
 * @param roundEnds whether the line and each dash end in a half circle, and are not cut off square
 */
public record Stroke(Ink ink, double width, List<Double> dashes, boolean roundEnds) {
    public Stroke {
        dashes = List.copyOf(dashes);
    }

    public static Stroke solid(Ink ink, double width) {
        return new Stroke(ink, width, List.of(), true);
    }

    public static Stroke dashed(Ink ink, double width, double dash, double gap) {
        return new Stroke(ink, width, List.of(dash, gap), false);
    }

    /** Round dots whose centres are a pitch apart. */
    public static Stroke dotted(Ink ink, double width, double pitch) {
        return new Stroke(ink, width, List.of(0.0, pitch), true);
    }
}
