package dev.ninefold.formats.read;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where the reader of one file reports each puzzle, whole or damaged, in file order. */
final class Findings {
    /** With a label, a source and the cells, this keeps an entry under 128,000 characters. */
    static final int MAX_CARRIED = 100_000;

    private static final int MAX_LABEL = 1000;

    private final Consumer<Entry> consumer;
    private final Notes plain;
    private final long before;
    private long index;

    /** The first puzzle will be number {@code before + 1}. */
    Findings(Consumer<Entry> consumer, @Nullable String source, long before) {
        this.consumer = consumer;
        this.plain = Notes.NONE.withSource(source);
        this.before = before;
        index = before;
    }

    long lastIndex() {
        return index;
    }

    boolean isEmpty() {
        return index == before;
    }

    void found(long line, Grid classic) {
        consumer.accept(new Entry(++index, line, new Content.Puzzle(classic), plain));
    }

    void found(long line, Reading reading, @Nullable String label, Fields carried) {
        String name = label == null || label.isBlank() ? null : label;
        if (name != null && name.length() > MAX_LABEL) {
            name = name.substring(0, Character.isHighSurrogate(name.charAt(MAX_LABEL - 1)) ? MAX_LABEL - 1 : MAX_LABEL);
        }
        boolean bare = name == null && carried.isEmpty() && reading.symbols().equals(Symbols.STANDARD);
        Notes notes = bare ? plain : new Notes(plain.source(), name, reading.symbols(), carried);
        consumer.accept(new Entry(++index, line, reading.content(), notes));
    }

    /** A puzzle that comes with more than a job can carry along. */
    void overloaded(long line, String text, @Nullable String label) {
        found(
                line,
                Reading.damaged(text, "its other fields have more than " + MAX_CARRIED + " characters"),
                label,
                Fields.NONE);
    }
}
