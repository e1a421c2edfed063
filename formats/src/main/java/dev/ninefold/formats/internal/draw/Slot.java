package dev.ninefold.formats.internal.draw;

import dev.ninefold.formats.internal.draw.Mark.Anchor;
import dev.ninefold.formats.internal.draw.Mark.Lettering;

/** The room for one exhibit: a line of caption, and under it a grid as large as fits. */
record Slot(double width, double height) {
    /** A small grid alone on a page stops growing here. */
    private static final double LARGEST_CELL = 60;

    double captionSize() {
        return Math.clamp(Math.min(width, height) / 21, 8, 13);
    }

    double captionHeight() {
        return captionSize() * 1.5;
    }

    double cell(Figure figure) {
        double fitting = Math.min(width / GridArt.width(figure), (height - captionHeight()) / GridArt.height(figure));
        return Math.min(fitting, LARGEST_CELL);
    }

    /** How much of the width the exhibit takes. */
    double widthOf(Exhibit exhibit) {
        Figure figure = exhibit.figure();
        return figure == null ? Math.min(width, height - captionHeight()) : cell(figure) * GridArt.width(figure);
    }

    double heightOf(Exhibit exhibit) {
        Figure figure = exhibit.figure();
        return captionHeight() + (figure == null ? widthOf(exhibit) : cell(figure) * GridArt.height(figure));
    }

    /** Draws the exhibit from the top of this slot, midway between its sides. */
    void draw(Exhibit exhibit, Drawing drawing, double x, double y) {
        double used = widthOf(exhibit);
        double left = x + (width - used) / 2;
        double top = y + captionHeight();
        Figure figure = exhibit.figure();
        if (figure == null) {
            drawCaption(exhibit, "", drawing, left, left + used, y);
            drawing.add(new Mark.Fill(left, top, used, used, 0.95));
            Lettering type = new Lettering(captionSize() * 0.9, false, Mark.BLACK);
            drawing.wrap(exhibit.note(), left + used / 2, top + used / 2, type, used * 0.85, 6);
        } else {
            double cell = cell(figure);
            drawCaption(exhibit, exhibit.note(), drawing, left + GridArt.indent(figure) * cell, left + used, y);
            GridArt.draw(figure, drawing, left, top, cell);
        }
    }

    private void drawCaption(Exhibit exhibit, String note, Drawing drawing, double left, double right, double y) {
        double size = captionSize();
        double baseline = y + size * 0.85;
        double gap = size * 0.65;
        Lettering plain = new Lettering(size * 0.88, false, Mark.BLACK);
        double x = left
                + gap
                + drawing.fit(
                        exhibit.number(),
                        left,
                        baseline,
                        Anchor.START,
                        new Lettering(size, true, Mark.BLACK),
                        right - left);
        double room = right - x;
        double forNote = room - Math.min(room * 0.55, drawing.width(exhibit.label(), plain) + gap);
        double taken =
                drawing.fit(note, right, baseline, Anchor.END, new Lettering(plain.size(), false, Mark.MUTED), forNote);
        drawing.fit(exhibit.label(), x, baseline, Anchor.START, plain, taken == 0 ? room : room - taken - gap);
    }
}
