package dev.ninefold.formats.internal.draw.pdf;

import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import java.io.IOException;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.jspecify.annotations.Nullable;

/**
 * Paints the shapes of rules and steps.
 *
 * @param top where the display list's 0 lies on the page, whose y grows upwards
 */
record PdfShapes(PDPageContentStream stream, double top, PdfColourMode colours) {
    private static final int BUTT = 0;
    private static final int ROUND = 1;

    /** How far from its ends the control points of a quarter circle lie, in radii. */
    private static final double KAPPA = 0.5523;

    void paint(Graphic.Path path) throws IOException {
        begin(path.fill(), path.stroke());
        stream.moveTo(x(path.points().getFirst()), y(path.points().getFirst()));
        for (Point point : path.points().subList(1, path.points().size())) {
            stream.lineTo(x(point), y(point));
        }
        if (path.closed()) {
            stream.closePath();
        }
        end(path.fill(), path.stroke());
    }

    void paint(Graphic.Disc disc) throws IOException {
        begin(disc.fill(), disc.stroke());
        Point centre = disc.centre();
        double radius = disc.radius();
        Point from = centre.plus(radius, 0);
        stream.moveTo(x(from), y(from));
        for (int quarter = 0; quarter < 4; quarter++) {
            Point first = centre.towards(from, radius, KAPPA * radius);
            Point second = centre.towards(from, KAPPA * radius, radius);
            from = centre.towards(from, 0, radius);
            stream.curveTo(x(first), y(first), x(second), y(second), x(from), y(from));
        }
        stream.closePath();
        end(disc.fill(), disc.stroke());
    }

    private void begin(@Nullable Ink fill, @Nullable Stroke stroke) throws IOException {
        stream.saveGraphicsState();
        if (fill != null) {
            stream.setNonStrokingColor(colours.of(fill));
        }
        if (stroke != null) {
            stream.setStrokingColor(colours.of(stroke.ink()));
            stream.setLineWidth((float) colours.line(stroke.width()));
            stream.setLineJoinStyle(ROUND);
            stream.setLineCapStyle(stroke.roundEnds() ? ROUND : BUTT);
            float[] dashes = new float[stroke.dashes().size()];
            for (int i = 0; i < dashes.length; i++) {
                dashes[i] = stroke.dashes().get(i).floatValue();
            }
            stream.setLineDashPattern(dashes, 0);
        }
    }

    private void end(@Nullable Ink fill, @Nullable Stroke stroke) throws IOException {
        if (fill == null) {
            stream.stroke();
        } else if (stroke == null) {
            stream.fill();
        } else {
            stream.fillAndStroke();
        }
        stream.restoreGraphicsState();
    }

    private static float x(Point point) {
        return PdfPainter.point(point.x());
    }

    private float y(Point point) {
        return PdfPainter.point(top - point.y());
    }
}
