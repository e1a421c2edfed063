package dev.ninefold.formats.internal.read.text.classify;

import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.input.LineSource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The lines ahead, each classified once, under the hints of the next puzzle. */
public final class ClassifiedLines {
    private final LineSource lines;
    private final List<ClassifiedLine> known = new ArrayList<>();

    private ShapeHints hints = ShapeHints.NONE;

    /**
     * Whether the last puzzle stood on one line. A few short lines after it are then truncated puzzles, and not rows.
     */
    private boolean amongLines;

    public ClassifiedLines(LineSource lines) {
        this.lines = lines;
    }

    public LineSource source() {
        return lines;
    }

    public ShapeHints hints() {
        return hints;
    }

    public boolean isAmongLines() {
        return amongLines;
    }

    public void expect(ShapeHints next, boolean afterLine) {
        if (!known.isEmpty() && !next.equals(hints)) {
            known.clear();
        }
        hints = next;
        amongLines = afterLine;
    }

    /** A line without a terminal's bold type or the mark of a quoted mail; empty past the end. */
    public String text(int offset) throws IOException {
        String line = Objects.toString(lines.peek(offset), "");
        String text = (line.startsWith("> ") ? line.substring(2) : line)
                .replace("\uFEFF", "")
                .replace("\u001A", "");
        return text.indexOf('\033') < 0 ? text : text.replaceAll("\033\\[[0-9;]*m", "");
    }

    /** Null past the end. */
    public @Nullable ClassifiedLine peek(int offset) throws IOException {
        while (known.size() <= offset && lines.peek(known.size()) != null) {
            known.add(LineClassifier.classify(text(known.size()), hints));
        }
        return offset < known.size() ? known.get(offset) : null;
    }

    public boolean hasArrived(int offset) throws IOException {
        return lines.hasArrived(offset);
    }

    /** Forgets the classified lines, because another reader is about to take lines from the source. */
    public void forget() {
        known.clear();
    }

    public void skip(int count) {
        known.subList(0, Math.min(count, known.size())).clear();
        lines.skip(count);
    }
}
