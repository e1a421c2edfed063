package dev.ninefold.formats.internal;

import java.util.Locale;

/** Pieces of English for messages and captions. */
public final class Phrases {
    private Phrases() {}

    /** "1 row", "2 rows". */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
