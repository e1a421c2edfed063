package dev.ninefold.formats.book;

import java.util.Locale;

/** One half of a book. */
public enum Half {
    PUZZLES,
    SOLUTIONS;

    /** The name used in flags. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
