package dev.ninefold.formats.internal.draw.page;

import java.util.List;

/**
 * Everything that goes into one document.
 *
 * @param title may be empty
 * @param width of the paper, in points
 * @param perPage 0 to choose by the puzzles' size
 */
public record BookContent(
        String title,
        double width,
        double height,
        int perPage,
        List<CaptionedFigure> puzzles,
        List<CaptionedFigure> solutions) {
    /** The margin at the binding, enough for the gutter of a paperback of 700 pages. */
    public double innerMargin() {
        return width < 500 ? 54 : 63;
    }

    public double outerMargin() {
        return width < 500 ? 36 : 42;
    }

    /** The margin above the grids, in which the heading stands. */
    double topMargin() {
        return outerMargin() + 36;
    }

    /** The margin below the grids, in which the page number stands. */
    double bottomMargin() {
        return outerMargin() + 18;
    }

    public double bodyWidth() {
        return width - innerMargin() - outerMargin();
    }

    double bodyHeight() {
        return height - topMargin() - bottomMargin();
    }
}
