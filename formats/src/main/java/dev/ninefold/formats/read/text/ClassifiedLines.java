package dev.ninefold.formats.read.text;

import dev.ninefold.formats.read.decode.ShapeHints;
import dev.ninefold.formats.read.input.Lines;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lines ahead, each classified once, under the hints of the next puzzle. */
final class ClassifiedLines {
    private final Lines lines;
    private final List<Line> known = new ArrayList<>();

    private ShapeHints hints = ShapeHints.NONE;

    /** Whether the last puzzle stood on one line, so that a few short lines are more of those, cut short. */
    private boolean amongLines;

    ClassifiedLines(Lines lines) {
        this.lines = lines;
    }

    Lines source() {
        return lines;
    }

    ShapeHints hints() {
        return hints;
    }

    boolean isAmongLines() {
        return amongLines;
    }

    void expect(ShapeHints next, boolean afterLine) {
        if (!next.equals(hints)) {
            known.clear();
        }
        hints = next;
        amongLines = afterLine;
    }

    /** A line without a terminal's bold type or the mark of a quoted mail; empty past the end. */
    String text(int offset) throws IOException {
        String line = Objects.toString(lines.peek(offset), "");
        String text = (line.startsWith("> ") ? line.substring(2) : line)
                .replace("\uFEFF", "")
                .replace("\u001A", "");
        return text.indexOf('\033') < 0 ? text : text.replaceAll("\033\\[[0-9;]*m", "");
    }

    /** Null past the end. */
    @Nullable
    Line peek(int offset) throws IOException {
        while (known.size() <= offset && lines.peek(known.size()) != null) {
            known.add(LineClassifier.classify(text(known.size()), hints));
        }
        return offset < known.size() ? known.get(offset) : null;
    }

    boolean hasArrived(int offset) throws IOException {
        return lines.hasArrived(offset);
    }

    /** Another reader is about to take lines. */
    void forget() {
        known.clear();
    }

    void skip(int count) {
        known.subList(0, Math.min(count, known.size())).clear();
        lines.skip(count);
    }
}
