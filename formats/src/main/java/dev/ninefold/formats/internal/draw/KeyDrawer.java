package dev.ninefold.formats.internal.draw;

import dev.ninefold.formats.internal.draw.Graphic.Anchor;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import dev.ninefold.grid.decoration.KeyEntry;
import dev.ninefold.grid.decoration.Point;
import java.util.List;

/**
 * Draws the key under a figure: for each kind of rule, a sample and what it means. Lengths are in points.
 *
 * @param size of the font
 */
public record KeyDrawer(List<KeyEntry> entries, double width, double size) {
    /** The room for a sample, in units of the font size. */
    public static final double SAMPLE_WIDTH = 4.4;

    public static final double SAMPLE_HEIGHT = 1.6;

    private static final double LARGEST_SAMPLE_CELL = 2.6;
    private static final double LARGEST_SHARE = 0.4;
    private static final double ABOVE = 0.7;
    private static final double BETWEEN = 0.3;
    private static final double LINE = 1.2;

    /** A little over the mean width of a letter. Pages are laid out before a font is at hand. */
    private static final double LETTER = 0.49;

    /** A figure's key, in smaller type if it would take too much of the height that the two have together. */
    public static KeyDrawer fitting(GridFigure figure, double width, double height, double size) {
        KeyDrawer key = new KeyDrawer(figure.key(), width, size);
        while (key.height() > Math.max(1, height * LARGEST_SHARE)) {
            key = new KeyDrawer(key.entries, width, key.size * 0.95);
        }
        return key;
    }

    /** With the space above it. Without entries, it is 0. */
    public double height() {
        return entries.isEmpty()
                ? 0
                : ABOVE * size + entries.stream().mapToDouble(this::heightOf).sum();
    }

    public void draw(DisplayList displayList, double left, double top) {
        TextStyle style = new TextStyle(size, false, Graphic.BLACK);
        double y = top + ABOVE * size;
        for (KeyEntry entry : entries) {
            double middle = y + heightOf(entry) / 2;
            drawSample(entry, displayList, left + SAMPLE_WIDTH * size / 2, middle, size);
            List<String> lines = lines(entry);
            for (int i = 0; i < lines.size(); i++) {
                double baseline = middle + style.halfHeight() + (i - (lines.size() - 1) / 2.0) * LINE * size;
                displayList.add(new Graphic.Text(lines.get(i), left + indent(), baseline, Anchor.START, style));
            }
            y += heightOf(entry);
        }
    }

    /** Draws an entry's sample around a point, to go with a size of font. */
    public static void drawSample(KeyEntry entry, DisplayList displayList, double x, double y, double size) {
        entry.sampleBounds().ifPresent(bounds -> {
            double fitting = Math.min(SAMPLE_WIDTH / bounds.width(), SAMPLE_HEIGHT / bounds.height());
            double cell = size * Math.min(LARGEST_SAMPLE_CELL, fitting);
            Point centre = bounds.centre();
            entry.sample().forEach(mark -> displayList.add(mark, x - centre.x() * cell, y - centre.y() * cell, cell));
        });
    }

    private double indent() {
        return entries.stream().allMatch(entry -> entry.sample().isEmpty()) ? 0 : (SAMPLE_WIDTH + 0.7) * size;
    }

    private double heightOf(KeyEntry entry) {
        return size * (BETWEEN + Math.max(SAMPLE_HEIGHT, LINE * lines(entry).size()));
    }

    private List<String> lines(KeyEntry entry) {
        double letters = (width - indent()) / (LETTER * size);
        return DisplayList.wrapped(entry.text(), Integer.MAX_VALUE, line -> line.length() > letters);
    }
}
