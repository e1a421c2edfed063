package dev.ninefold.gateway.http.endpoints;

import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A {@link Mark} of any kind as one flat record. */
@Schema(name = "Mark", description = "A shape or a label. Lengths are in cells, from the grid's top-left corner.")
public record MarkView(
        @Schema(enumeration = {"polyline", "polygon", "circle", "label"})
        String kind,

        @Schema(description = "Of a circle or a label, only its centre.")
        List<MarkPoint> points,

        @Schema(nullable = true, description = "A circle's radius, or the size of a label's font.") @Nullable
        Double size,

        @Schema(nullable = true) @Nullable String text,

        @Schema(nullable = true, description = "The colour of the inside or of the text, as `#rrggbb`.") @Nullable
        String fill,

        @Schema(nullable = true) @Nullable MarkStroke stroke) {
    private static final double PRECISION = 10_000;

    public record MarkPoint(double x, double y) {}

    @Schema(description = "Corners are always rounded.")
    public record MarkStroke(
            String colour,
            double width,

            @Schema(description = "As in SVG's `stroke-dasharray`.")
            List<Double> dashes,

            boolean roundEnds) {}

    static MarkView of(Mark mark) {
        return switch (mark) {
            case Mark.Polyline line ->
                new MarkView("polyline", points(line.points()), null, null, null, stroke(line.stroke()));
            case Mark.Polygon polygon ->
                new MarkView(
                        "polygon",
                        points(polygon.points()),
                        null,
                        null,
                        colour(polygon.fill()),
                        stroke(polygon.stroke()));
            case Mark.Circle circle ->
                new MarkView(
                        "circle",
                        points(List.of(circle.centre())),
                        rounded(circle.radius()),
                        null,
                        colour(circle.fill()),
                        stroke(circle.stroke()));
            case Mark.Label label ->
                new MarkView(
                        "label",
                        points(List.of(label.centre())),
                        rounded(label.size()),
                        label.text(),
                        colour(label.ink()),
                        null);
        };
    }

    static double rounded(double length) {
        return Math.round(length * PRECISION) / PRECISION;
    }

    private static List<MarkPoint> points(List<Point> points) {
        return points.stream()
                .map(point -> new MarkPoint(rounded(point.x()), rounded(point.y())))
                .toList();
    }

    private static @Nullable String colour(@Nullable Ink ink) {
        return ink == null ? null : ink.toString();
    }

    private static @Nullable MarkStroke stroke(@Nullable Stroke stroke) {
        return stroke == null
                ? null
                : new MarkStroke(stroke.ink().toString(), rounded(stroke.width()), stroke.dashes(), stroke.roundEnds());
    }
}
