package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic;
import dev.ninefold.formats.internal.draw.Graphic.Anchor;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import dev.ninefold.formats.internal.draw.GridDrawer;
import dev.ninefold.formats.internal.draw.GridFigure;
import dev.ninefold.formats.internal.draw.KeyDrawer;

/** The part of a page that one figure gets: a line of caption, a grid as large as fits, and any key. */
public record FigureArea(double width, double height, double smallestType) {
    /** A small grid alone on a page stops growing here. */
    private static final double LARGEST_CELL = 60;

    /** How much larger a cell must be, in points, if it may hold the sum of a cage. */
    private static final double ROOM_FOR_A_SUM = 8;

    public double captionSize() {
        return Math.max(smallestType, Math.clamp(Math.min(width, height) / 21, 8, 13));
    }

    double captionHeight() {
        return captionSize() * 1.5;
    }

    public double keySize(GridFigure figure) {
        return key(figure).size();
    }

    private KeyDrawer key(GridFigure figure) {
        return KeyDrawer.fitting(figure, Math.min(width, height), height, fullKeySize());
    }

    private double fullKeySize() {
        return Math.max(smallestType, Math.clamp(captionSize() * 0.68, 7, 8));
    }

    /** Whether the figure has cells of at least this size here, and a key that need not be made smaller. */
    boolean suits(GridFigure figure, double smallestCell) {
        boolean caged = figure.layout().ruleNames().contains("cage");
        double forLabels = smallestType / figure.smallestLabel();
        return cellSize(figure) >= Math.max(forLabels, smallestCell + (caged ? ROOM_FOR_A_SUM : 0))
                && keySize(figure) == fullKeySize();
    }

    /** Whether all of the figure's type can have the smallest size here. */
    public boolean isLegible(GridFigure figure) {
        return cellSize(figure) >= GridDrawer.smallestCell(figure, smallestType) && keySize(figure) >= smallestType;
    }

    double cellSize(GridFigure figure) {
        double room = height - captionHeight() - key(figure).height();
        double fitting = Math.min(width / GridDrawer.width(figure), room / GridDrawer.height(figure));
        return Math.min(fitting, LARGEST_CELL);
    }

    /** How much of the width the figure takes. */
    public double widthOf(CaptionedFigure captioned) {
        GridFigure figure = captioned.figure();
        return figure == null ? Math.min(width, height - captionHeight()) : cellSize(figure) * GridDrawer.width(figure);
    }

    /** How much of the width the figure and its key take. */
    public double widthWithKey(CaptionedFigure captioned) {
        GridFigure figure = captioned.figure();
        return Math.max(
                widthOf(captioned),
                figure == null || figure.key().isEmpty() ? 0 : key(figure).width());
    }

    public double heightOf(CaptionedFigure captioned) {
        GridFigure figure = captioned.figure();
        return captionHeight()
                + (figure == null
                        ? widthOf(captioned)
                        : cellSize(figure) * GridDrawer.height(figure)
                                + key(figure).height());
    }

    /** Draws the figure from the top of this area, midway between its sides. */
    public void draw(CaptionedFigure captioned, DisplayList displayList, double x, double y) {
        double used = widthOf(captioned);
        double left = x + (width - used) / 2;
        double top = y + captionHeight();
        GridFigure figure = captioned.figure();
        if (figure == null) {
            drawCaption(captioned, "", displayList, left, left + used, y);
            displayList.add(new Graphic.Fill(left, top, used, used, 0.95));
            TextStyle style = new TextStyle(Math.max(smallestType, captionSize() * 0.9), false, Graphic.BLACK);
            displayList.addWrapped(captioned.note(), left + used / 2, top + used / 2, style, used * 0.85, 6);
        } else {
            double cell = cellSize(figure);
            double overhang = (widthWithKey(captioned) - used) / 2;
            drawCaption(
                    captioned,
                    captioned.note(),
                    displayList,
                    overhang > 1 ? left - overhang : left + GridDrawer.leftMargin(figure) * cell,
                    left + used + overhang,
                    y);
            GridDrawer.draw(figure, displayList, left, top, cell);
            KeyDrawer key = key(figure);
            key.draw(displayList, x + (width - key.width()) / 2, top + cell * GridDrawer.height(figure));
        }
    }

    private void drawCaption(
            CaptionedFigure captioned, String note, DisplayList displayList, double left, double right, double y) {
        double size = captionSize();
        double baseline = y + size * 0.85;
        double gap = size * 0.65;
        TextStyle plain = new TextStyle(Math.max(smallestType, size * 0.88), false, Graphic.BLACK);
        double x = left
                + gap
                + displayList.addFitted(
                        captioned.number(),
                        left,
                        baseline,
                        Anchor.START,
                        new TextStyle(size, true, Graphic.BLACK),
                        right - left);
        double room = right - x;
        double forNote = room - Math.min(room * 0.55, displayList.width(captioned.label(), plain) + gap);
        double taken = displayList.addFitted(
                note, right, baseline, Anchor.END, new TextStyle(plain.size(), false, Graphic.MUTED), forNote);
        displayList.addFitted(
                captioned.label(), x, baseline, Anchor.START, plain, taken == 0 ? room : room - taken - gap);
    }
}
