package dev.ninefold.formats.internal.draw;

import java.util.List;

/**
 * Everything that goes into one document.
 *
 * @param title may be empty
 * @param width of the paper, in points
 * @param perPage 0 to choose by the puzzles' size
 */
public record Volume(
        String title, double width, double height, int perPage, List<Exhibit> puzzles, List<Exhibit> solutions) {
    /** The margin at the binding, enough for the gutter of a paperback of 700 pages. */
    double inner() {
        return width < 500 ? 54 : 63;
    }

    double outer() {
        return width < 500 ? 36 : 42;
    }

    /** The margin above the grids, in which the heading stands. */
    double top() {
        return outer() + 36;
    }

    /** The margin below the grids, in which the page number stands. */
    double bottom() {
        return outer() + 18;
    }

    double bodyWidth() {
        return width - inner() - outer();
    }

    double bodyHeight() {
        return height - top() - bottom();
    }
}
