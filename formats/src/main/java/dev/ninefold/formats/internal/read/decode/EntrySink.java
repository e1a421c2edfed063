package dev.ninefold.formats.internal.read.decode;

import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.record.BatchConsumer;
import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.PlainEntries;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Symbols;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where the reader of one file reports each puzzle, whole or damaged, in file order. */
public final class EntrySink {
    /** Stands for bytes that are not in the file's encoding. Unlike U+FFFD, it never occurs in real text. */
    public static final char UNDECODED = '\uFFFF';

    /**
     * The most characters in a puzzle's other fields. With a label, a source and the cells, an entry stays under
     * 128,000, of up to three bytes each.
     */
    public static final int MAX_CARRIED = 100_000;

    private static final int MAX_LABEL = 1000;

    private final Consumer<Entry> consumer;
    private final Notes plain;
    private final long before;
    private long index;

    /** The first puzzle will be number {@code before + 1}. */
    public EntrySink(Consumer<Entry> consumer, @Nullable String source, long before) {
        this.consumer = consumer;
        this.plain = Notes.NONE.withSource(source);
        this.before = before;
        index = before;
    }

    public long lastIndex() {
        return index;
    }

    public boolean isEmpty() {
        return index == before;
    }

    /** Adds the classic puzzles of consecutive plain lines, given as {@link PlainEntries#cells}. */
    public void addPlain(long firstLine, byte[] cells) {
        PlainEntries entries = new PlainEntries(index + 1, firstLine, plain, cells);
        index += entries.size();
        BatchConsumer.passAll(entries, consumer);
    }

    /** The label and the fields that stood beside the puzzle come before those that its own code has. */
    public void add(long line, ParsedPuzzle puzzle, @Nullable String label, Fields carried) {
        if (puzzle.about().isEmpty()) {
            report(line, puzzle, label, carried);
            return;
        }
        Map<String, Value> fields = new LinkedHashMap<>(carried.values());
        puzzle.about().values().forEach((name, value) -> {
            if (!name.equals(RawGrid.LABEL)
                    && fields.getOrDefault(name, Value.Text.EMPTY).equals(Value.Text.EMPTY)) {
                fields.put(name, value);
            }
        });
        String name = label == null || label.isBlank()
                ? puzzle.about().text(RawGrid.LABEL).orElse(null)
                : label;
        report(line, puzzle, name, new Fields(fields));
    }

    private void report(long line, ParsedPuzzle puzzle, @Nullable String label, Fields carried) {
        String name = label == null || label.isBlank() ? null : label;
        if (name != null && name.length() > MAX_LABEL) {
            name = name.substring(0, Character.isHighSurrogate(name.charAt(MAX_LABEL - 1)) ? MAX_LABEL - 1 : MAX_LABEL);
        }
        String text = puzzle.content() instanceof Content.Damaged damaged ? damaged.text() : "";
        long length = carried.isEmpty() ? 0 : length(carried);
        if (length < 0 || length(text) < 0 || (name != null && length(name) < 0)) {
            ParsedPuzzle shown = text.isEmpty() ? puzzle : ParsedPuzzle.damaged(text.replace(UNDECODED, '?'), "");
            String cause =
                    "its text is in another encoding; name that, as in --encoding windows-1252, or save the file as UTF-8";
            report(line, shown.withFault(cause), name == null || length(name) < 0 ? null : name, Fields.NONE);
        } else if (length > MAX_CARRIED) {
            report(
                    line,
                    puzzle.withFault("its other fields have more than " + MAX_CARRIED + " characters"),
                    name,
                    Fields.NONE);
        } else {
            boolean bare = name == null && carried.isEmpty() && puzzle.symbols().equals(Symbols.STANDARD);
            Notes notes = bare ? plain : new Notes(plain.source(), name, puzzle.symbols(), carried);
            consumer.accept(new Entry(++index, line, puzzle.content(), notes));
        }
    }

    /** The number of characters in a value; negative if any of them is {@link #UNDECODED}. */
    private static long length(Value value) {
        long length = 2;
        if (value instanceof Value.Text(String text)) {
            length += isLongListOfRules(text) ? text.length() / 3 : length(text);
        } else if (value instanceof Value.Items(List<Value> items)) {
            length += items.stream().mapToLong(EntrySink::length).sum();
        } else if (value instanceof Fields(Map<String, Value> fields)) {
            for (Map.Entry<String, Value> field : fields.entrySet()) {
                length += length(field.getKey()) + length(field.getValue());
            }
        }
        return length;
    }

    /** Such a text has one byte a character and counts a third, so that a table's row holds the most rules allowed. */
    private static boolean isLongListOfRules(String text) {
        return text.length() > MAX_CARRIED / 10
                && text.chars().allMatch(symbol -> symbol < 0x80)
                && RuleValues.areIn(new Value.Text(text));
    }

    private static long length(String text) {
        return text.indexOf(UNDECODED) < 0 ? text.length() : Integer.MIN_VALUE;
    }
}
