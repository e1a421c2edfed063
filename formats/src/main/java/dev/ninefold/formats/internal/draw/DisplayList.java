package dev.ninefold.formats.internal.draw;

import dev.ninefold.formats.internal.draw.Graphic.Anchor;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import dev.ninefold.grid.decoration.Mark;
import dev.ninefold.grid.decoration.Point;
import dev.ninefold.grid.decoration.Stroke;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Graphics in the order in which they are painted. */
public final class DisplayList {
    /** Measures the width of text in the font that will paint it. */
    public interface TextMeasurer {
        double width(String text, TextStyle style);
    }

    private static final double SMALLEST_SCALE = 0.8;

    /** More than any line holds. It bounds the work that a huge label can cause. */
    private static final int MAX_TEXT = 400;

    private final TextMeasurer measurer;
    private final double smallestType;
    private final List<Graphic> graphics = new ArrayList<>();

    /** Text that is fitted, and that of grids, keeps to {@code smallestType} points or more wherever there is room. */
    public DisplayList(TextMeasurer measurer, double smallestType) {
        this.measurer = measurer;
        this.smallestType = smallestType;
    }

    /** A size of type, raised to the smallest that is allowed, but not beyond the room for it. */
    double legible(double size, double room) {
        return Math.max(size, Math.min(smallestType, room));
    }

    public List<Graphic> graphics() {
        return graphics;
    }

    public void add(Graphic graphic) {
        graphics.add(graphic);
    }

    /** Adds a rule's mark to a grid whose top-left corner is at a point. */
    void add(Mark mark, double x, double y, double cellSize) {
        Function<Point, Point> placed = point -> new Point(x + point.x() * cellSize, y + point.y() * cellSize);
        switch (mark) {
            case Mark.Polyline line ->
                add(new Graphic.Path(
                        line.points().stream().map(placed).toList(), false, null, scaled(line.stroke(), cellSize)));
            case Mark.Polygon polygon ->
                add(new Graphic.Path(
                        polygon.points().stream().map(placed).toList(),
                        true,
                        polygon.fill(),
                        scaled(polygon.stroke(), cellSize)));
            case Mark.Circle circle ->
                add(new Graphic.Disc(
                        placed.apply(circle.centre()),
                        circle.radius() * cellSize,
                        circle.fill(),
                        scaled(circle.stroke(), cellSize)));
            case Mark.Label label -> {
                Point centre = placed.apply(label.centre());
                addCentred(
                        label.text(),
                        centre.x(),
                        centre.y(),
                        new TextStyle(
                                label.size() * cellSize, false, label.ink().grey()));
            }
        }
    }

    private static @Nullable Stroke scaled(@Nullable Stroke stroke, double factor) {
        if (stroke == null) {
            return null;
        }
        List<Double> dashes =
                stroke.dashes().stream().map(length -> length * factor).toList();
        return new Stroke(stroke.ink(), stroke.width() * factor, dashes, stroke.roundEnds());
    }

    void addCentred(String text, double x, double y, TextStyle style) {
        add(new Graphic.Text(text, x, y + style.halfHeight(), Anchor.MIDDLE, style));
    }

    public double width(String text, TextStyle style) {
        return measurer.width(text, style);
    }

    /**
     * Adds text that fits a width: it is made smaller and, if that is not enough, cut short. Returns the width that it
     * took.
     */
    public double addFitted(String text, double x, double y, Anchor anchor, TextStyle style, double room) {
        if (text.isEmpty() || room <= 0) {
            return 0;
        }
        String shown = text.substring(0, Math.min(text.length(), MAX_TEXT));
        double needed = width(shown, style);
        double least = Math.max(SMALLEST_SCALE, smallestType / style.size());
        TextStyle fitted = style.sized(style.size() * Math.max(least, Math.min(room / needed, 1)));
        if (needed * least > room) {
            shown = cut(shown, fitted, room);
        }
        add(new Graphic.Text(shown, x, y, anchor, fitted));
        return width(shown, fitted);
    }

    private String cut(String text, TextStyle style, double room) {
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        characters.setText(text);
        double used = width("…", style);
        int end = 0;
        for (int next = characters.next(); next != BreakIterator.DONE; next = characters.next()) {
            used += width(text.substring(end, next), style);
            if (used > room) {
                break;
            }
            end = next;
        }
        return text.substring(0, end).stripTrailing() + "…";
    }

    /** Adds centred lines of text around a point, broken between words. */
    public void addWrapped(String text, double x, double y, TextStyle style, double room, int mostLines) {
        List<String> lines = wrapped(text, mostLines, line -> width(line, style) > room);
        for (int i = 0; i < lines.size(); i++) {
            double baseline = y + style.halfHeight() + (i - (lines.size() - 1) / 2.0) * style.size() * 1.4;
            addFitted(lines.get(i), x, baseline, Anchor.MIDDLE, style, room);
        }
    }

    /** Breaks a text at spaces. The last of {@code mostLines} takes all that is left. */
    static List<String> wrapped(String text, int mostLines, Predicate<String> isTooLong) {
        List<String> lines = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            String longer = lines.isEmpty() ? word : lines.getLast() + " " + word;
            if (lines.isEmpty() || (lines.size() < mostLines && isTooLong.test(longer))) {
                lines.add(word);
            } else {
                lines.set(lines.size() - 1, longer);
            }
        }
        return lines;
    }
}
