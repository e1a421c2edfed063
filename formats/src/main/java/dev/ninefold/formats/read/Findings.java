package dev.ninefold.formats.read;

import dev.ninefold.formats.record.Content;
import org.jspecify.annotations.Nullable;

/** Where the reader of one form of file reports each puzzle, whole or damaged, in file order. */
interface Findings {
    void found(long line, Content content, @Nullable String label);
}
