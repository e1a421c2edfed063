package dev.ninefold.generate;

import java.util.Locale;

/** A quirk in where a puzzle's givens lie. It does not change what the puzzle's level means. */
public enum Twist {
    /** A whole row, column or box is empty. */
    TWISTED,
    /** One digit has fewer givens than any other. */
    WICKED,
    /** The givens make a symmetric pattern: the one ordered, or else one drawn for each puzzle. */
    EVIL;

    /** The name used in flags and records. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
