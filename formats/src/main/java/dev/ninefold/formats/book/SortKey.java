package dev.ninefold.formats.book;

import java.util.Locale;

/** The field of a grade by which results are put in rising order. */
public enum SortKey {
    EFFORT,
    RATING;

    /** The name used in flags. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
