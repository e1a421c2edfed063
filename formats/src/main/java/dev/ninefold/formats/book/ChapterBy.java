package dev.ninefold.formats.book;

import java.util.Locale;

/** What the puzzles of one chapter have in common. */
public enum ChapterBy {
    /** The chapters rise. With the others, they come in the order of their first puzzles. */
    LEVEL,
    VARIANT,
    /** The file that they came from. */
    SOURCE,
    LABEL;

    /** The name used in flags. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
