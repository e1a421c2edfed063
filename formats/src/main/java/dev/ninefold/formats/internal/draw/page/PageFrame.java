package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.formats.internal.draw.Graphic.Anchor;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import java.util.List;

/**
 * The paper, its margins, and what stands in them. Lengths are in points, and pages are numbered from 1.
 *
 * @param innerMargin at the binding
 */
public record PageFrame(double width, double height, double smallestType, double innerMargin) {

    /** What a print shop accepts. */
    private static final double SMALLEST_TYPE = 7;

    private static final double LARGE_PRINT = 16;

    /** A binding of up to so many pages takes 27 points of the margin, and 9 more beyond each. */
    private static final List<Integer> THICKNESSES = List.of(150, 300, 500, 700);

    public static PageFrame of(double width, double height, boolean largePrint) {
        return new PageFrame(
                width, height, largePrint ? LARGE_PRINT : SMALLEST_TYPE, width < 380 ? 40 : width < 500 ? 54 : 63);
    }

    /** With a margin that is wide enough for the binding of so many pages. */
    PageFrame boundWith(int pages) {
        long gutter = 27 + 9 * THICKNESSES.stream().filter(most -> pages > most).count();
        return new PageFrame(width, height, smallestType, Math.max(innerMargin, (double) gutter));
    }

    public boolean isLargePrint() {
        return smallestType == LARGE_PRINT;
    }

    /** A size of type, or the smallest that is allowed. */
    public double type(double size) {
        return Math.max(size, smallestType);
    }

    public double outerMargin() {
        return width < 380 ? 28 : width < 500 ? 36 : 42;
    }

    /** The margin above the grids, in which the heading stands. */
    double topMargin() {
        return outerMargin() + 36;
    }

    /** The margin below the grids, in which the page number stands. */
    double bottomMargin() {
        return outerMargin() + (isLargePrint() ? 24 : 18);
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

    /**
     * The heading of a part on its first page, and a running one on the others. As in any book, a left page names the
     * whole and a right page the part. Either name may be empty.
     */
    void drawHeading(DisplayList displayList, String whole, String part, boolean opening, int page) {
        boolean namesPart = !part.isEmpty() && (opening || page % 2 == 1 || whole.isEmpty());
        String text = namesPart ? part : whole;
        if (text.isEmpty()) {
            return;
        }
        double left = left(page);
        double rule = topMargin() - 16;
        if (opening) {
            double full = type(14) + 4;
            double fitting = full * bodyWidth() / displayList.width(text, new TextStyle(full, true, Graphic.BLACK));
            TextStyle style = new TextStyle(Math.clamp(fitting, type(9), full), true, Graphic.BLACK);
            displayList.addFitted(text, left, rule - 8, Anchor.START, style, bodyWidth());
        } else {
            drawOutside(displayList, text, rule - 6, new TextStyle(type(9), false, Graphic.MUTED), page);
        }
        displayList.add(new Graphic.Lines(
                0.4, Graphic.BLACK, List.of(new Graphic.Segment(left, rule, left + bodyWidth(), rule))));
    }

    /** The book's title, in what room an opening heading leaves at its right. */
    void drawTitleBeside(DisplayList displayList, String title, String heading, int page) {
        TextStyle style = new TextStyle(type(11), false, Graphic.MUTED);
        double room = bodyWidth() - displayList.width(heading, new TextStyle(type(14) + 4, true, Graphic.BLACK)) - 18;
        if (displayList.width(title, style) <= room) {
            displayList.addFitted(title, left(page) + bodyWidth(), topMargin() - 24, Anchor.END, style, room);
        }
    }

    void drawNumber(DisplayList displayList, int page) {
        drawOutside(
                displayList,
                String.valueOf(page),
                height - outerMargin() + 6,
                new TextStyle(type(9), false, Graphic.BLACK),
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
