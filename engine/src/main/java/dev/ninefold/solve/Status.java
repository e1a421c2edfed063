package dev.ninefold.solve;

import java.util.Locale;

/** What a search found out about a puzzle. */
public enum Status {
    /** Exactly one solution. */
    UNIQUE,
    /** More than one solution. */
    MULTIPLE,
    /** No solution, though no givens clash. */
    NONE,
    /** The givens clash or break a rule, or the puzzle could not be read. */
    INVALID,
    /** The budget ran out first. This says nothing about the solutions. */
    LIMIT;

    private final String word = name().toLowerCase(Locale.ROOT);

    /** The name used in records. */
    @Override
    public String toString() {
        return word;
    }
}
