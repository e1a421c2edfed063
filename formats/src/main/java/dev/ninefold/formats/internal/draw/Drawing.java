package dev.ninefold.formats.internal.draw;

import dev.ninefold.formats.internal.draw.Mark.Anchor;
import dev.ninefold.formats.internal.draw.Mark.Lettering;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Marks in the order in which they are painted. */
final class Drawing {
    /** Knows how wide text is. */
    interface Ruler {
        double width(String text, Lettering type);
    }

    private static final double MOST_SHRINKING = 0.8;

    /** More than any line holds. It bounds the work that a huge label can cause. */
    private static final int MAX_TEXT = 400;

    private final Ruler ruler;
    private final List<Mark> marks = new ArrayList<>();

    Drawing(Ruler ruler) {
        this.ruler = ruler;
    }

    List<Mark> marks() {
        return marks;
    }

    void add(Mark mark) {
        marks.add(mark);
    }

    void centre(String text, double x, double y, Lettering type) {
        add(new Mark.Text(text, x, y + type.halfHeight(), Anchor.MIDDLE, type));
    }

    double width(String text, Lettering type) {
        return ruler.width(text, type);
    }

    /** Adds text that is made smaller, and at last cut short, to fit its room. Returns the width that it took. */
    double fit(String text, double x, double y, Anchor anchor, Lettering type, double room) {
        if (text.isEmpty() || room <= 0) {
            return 0;
        }
        String shown = text.substring(0, Math.min(text.length(), MAX_TEXT));
        double needed = width(shown, type);
        Lettering fitted = type.sized(type.size() * Math.clamp(room / needed, MOST_SHRINKING, 1));
        if (needed * MOST_SHRINKING > room) {
            shown = cut(shown, fitted, room);
        }
        add(new Mark.Text(shown, x, y, anchor, fitted));
        return width(shown, fitted);
    }

    private String cut(String text, Lettering type, double room) {
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        characters.setText(text);
        double used = width("…", type);
        int end = 0;
        for (int next = characters.next(); next != BreakIterator.DONE; next = characters.next()) {
            used += width(text.substring(end, next), type);
            if (used > room) {
                break;
            }
            end = next;
        }
        return text.substring(0, end).stripTrailing() + "…";
    }

    /** Adds centred lines of text around a point, broken between words. */
    void wrap(String text, double x, double y, Lettering type, double room, int mostLines) {
        List<String> lines = new ArrayList<>();
        for (String word : text.split(" ", -1)) {
            String longer = lines.isEmpty() ? word : lines.getLast() + " " + word;
            if (lines.isEmpty() || (lines.size() < mostLines && width(longer, type) > room)) {
                lines.add(word);
            } else {
                lines.set(lines.size() - 1, longer);
            }
        }
        for (int i = 0; i < lines.size(); i++) {
            double baseline = y + type.halfHeight() + (i - (lines.size() - 1) / 2.0) * type.size() * 1.4;
            fit(lines.get(i), x, baseline, Anchor.MIDDLE, type, room);
        }
    }
}
