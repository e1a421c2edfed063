package dev.ninefold.formats.internal.draw.page;

import dev.ninefold.formats.internal.draw.DisplayList;
import dev.ninefold.formats.internal.draw.Graphic.TextStyle;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Finds where lines of text end. */
record LineBreaker(DisplayList.TextMeasurer measurer) {

    List<String> lines(String text, TextStyle style, double room) {
        List<String> lines = new ArrayList<>();
        for (String rest = text; !rest.isEmpty(); ) {
            int end = lineEnd(rest, style, room, true);
            lines.add(rest.substring(0, end).stripTrailing());
            rest = rest.substring(end);
        }
        return lines;
    }

    /** How much of a text fits on a line. With {@code atLeastSome}, a word that is too long for it is split. */
    int lineEnd(String text, TextStyle style, double room, boolean atLeastSome) {
        int end = fitting(text, BreakIterator.getLineInstance(Locale.ROOT), style, room);
        if (end > 0 || !atLeastSome || text.isEmpty()) {
            return end;
        }
        return Math.max(
                text.offsetByCodePoints(0, 1),
                fitting(text, BreakIterator.getCharacterInstance(Locale.ROOT), style, room));
    }

    private int fitting(String text, BreakIterator breaks, TextStyle style, double room) {
        breaks.setText(text);
        int end = 0;
        double used = 0;
        for (int next = breaks.next(); next != BreakIterator.DONE; next = breaks.next()) {
            String piece = text.substring(end, next);
            if (used + measurer.width(piece.stripTrailing(), style) > room) {
                break;
            }
            used += measurer.width(piece, style);
            end = next;
        }
        return end;
    }
}
