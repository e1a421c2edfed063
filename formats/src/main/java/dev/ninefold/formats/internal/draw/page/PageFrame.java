package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.formats.internal.draw.Graphic.Anchor;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import java.util.List;

/** The paper, its margins, and what stands in them. Lengths are in points, and pages are numbered from 1. */
public record PageFrame(double width, double height) {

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

    /** Odd pages lie on the right, so their binding is on their left. */
    double left(int page) {
        return page % 2 == 1 ? innerMargin() : outerMargin();
    }

    /** A heading that opens a part, or else a small running one. Nothing for an empty text. */
    void drawHeading(DisplayList displayList, String text, boolean opening, int page) {
        if (text.isEmpty()) {
            return;
        }
        double left = left(page);
        double rule = topMargin() - 16;
        if (opening) {
            displayList.addFitted(
                    text, left, rule - 8, Anchor.START, new TextStyle(18, true, Graphic.BLACK), bodyWidth());
        } else {
            drawOutside(displayList, text, rule - 6, new TextStyle(9, false, Graphic.MUTED), page);
        }
        displayList.add(new Graphic.Lines(
                0.4, Graphic.BLACK, List.of(new Graphic.Segment(left, rule, left + bodyWidth(), rule))));
    }

    void drawNumber(DisplayList displayList, int page) {
        drawOutside(
                displayList,
                String.valueOf(page),
                height - outerMargin() + 6,
                new TextStyle(9, false, Graphic.BLACK),
                page);
    }

    private void drawOutside(DisplayList displayList, String text, double baseline, TextStyle style, int page) {
        boolean odd = page % 2 == 1;
        displayList.addFitted(
                text,
                left(page) + (odd ? bodyWidth() : 0),
                baseline,
                odd ? Anchor.END : Anchor.START,
                style,
                bodyWidth());
    }
}
