package dev.ninefold.formats.record;

import dev.ninefold.grid.Symbols;
import org.jspecify.annotations.Nullable;

/**
 * What stood around a puzzle in its file. The plain lines of one file share one instance.
 *
 * @param source the file's name, when a job has several
 * @param label the name or id beside the puzzle
 * @param symbols how the input wrote its digits, and so how answers write them
 * @param carried the input's other fields or columns, for formats that keep them
 */
public record Notes(@Nullable String source, @Nullable String label, Symbols symbols, Fields carried) {
    public static final Notes NONE = new Notes(null, null, Symbols.STANDARD, Fields.NONE);

    /** Whether nothing stood beside the puzzle, and it was written in the standard symbols. */
    public boolean isPlain() {
        return label == null && carried.isEmpty() && symbols.equals(Symbols.STANDARD);
    }

    public Notes withSource(@Nullable String name) {
        return new Notes(name, label, symbols, carried);
    }
}
