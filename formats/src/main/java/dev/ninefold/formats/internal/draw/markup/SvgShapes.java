package dev.ninefold.formats.internal.draw.markup;

import static dev.ninefold.formats.internal.draw.markup.MarkupText.number;

import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.grid.decoration.Ink;
import dev.ninefold.grid.decoration.Stroke;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The shapes of rules as SVG elements. */
final class SvgShapes {
    private SvgShapes() {}

    static String path(Graphic.Path path) {
        String points = path.points().stream()
                .map(point -> number(point.x()) + "," + number(point.y()))
                .collect(Collectors.joining(" "));
        return (path.closed() ? "<polygon" : "<polyline") + " points=\"" + points + "\""
                + paint(path.fill(), path.stroke());
    }

    static String disc(Graphic.Disc disc) {
        return "<circle cx=\"" + number(disc.centre().x()) + "\" cy=\""
                + number(disc.centre().y()) + "\" r=\"" + number(disc.radius()) + "\""
                + paint(disc.fill(), disc.stroke());
    }

    private static String paint(@Nullable Ink fill, @Nullable Stroke stroke) {
        return " fill=\"" + (fill == null ? "none" : fill) + "\"" + (stroke == null ? "" : stroke(stroke)) + "/>\n";
    }

    private static String stroke(Stroke stroke) {
        String dashes = stroke.dashes().stream().map(MarkupText::number).collect(Collectors.joining(" "));
        return " stroke=\"" + stroke.ink() + "\" stroke-width=\"" + number(stroke.width())
                + "\" stroke-linejoin=\"round\""
                + (stroke.roundEnds() ? " stroke-linecap=\"round\"" : "")
                + (dashes.isEmpty() ? "" : " stroke-dasharray=\"" + dashes + "\"");
    }
}
