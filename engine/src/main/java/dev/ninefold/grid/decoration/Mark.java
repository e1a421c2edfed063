package dev.ninefold.grid.decoration;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One shape or label. Lengths are in cells. A shape is filled first, and then outlined. */
public sealed interface Mark {
    /** A rectangle that holds all of its ink. */
    Bounds bounds();

    record Polyline(List<Point> points, Stroke stroke) implements Mark {
        public Polyline {
            points = List.copyOf(points);
        }

        @Override
        public Bounds bounds() {
            return around(points, 0, stroke);
        }
    }

    record Polygon(
            List<Point> points,
            @Nullable Ink fill,
            @Nullable Stroke stroke) implements Mark {
        public Polygon {
            points = List.copyOf(points);
        }

        @Override
        public Bounds bounds() {
            return around(points, 0, stroke);
        }
    }

    record Circle(
            Point centre,
            double radius,
            @Nullable Ink fill,
            @Nullable Stroke stroke) implements Mark {
        @Override
        public Bounds bounds() {
            return around(List.of(centre), radius, stroke);
        }
    }

    /**
     * Text in a plain sans-serif font.
     *
     * @param centre the middle of its figures or capitals
     * @param size of the font
     */
    record Label(String text, Point centre, double size, Ink ink) implements Mark {
        private static final double FIGURE_WIDTH = 0.57;

        /** In a smaller size, if that is needed to keep within a width. */
        public static Label fitted(String text, Point centre, double size, double width, Ink ink) {
            return new Label(text, centre, Math.min(size, width / (FIGURE_WIDTH * text.length())), ink);
        }

        @Override
        public Bounds bounds() {
            return Bounds.around(centre, FIGURE_WIDTH * size * text.length() / 2, size * 0.45);
        }
    }

    private static Bounds around(List<Point> points, double radius, @Nullable Stroke stroke) {
        double reach = radius + (stroke == null ? 0 : stroke.width() / 2);
        return points.stream()
                .map(point -> Bounds.around(point, reach, reach))
                .reduce(Bounds::union)
                .orElseThrow();
    }
}
