package dev.ninefold.formats.internal;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Each run over a table adds its columns on the right: {@code level}, {@code ninefold_level}, {@code ninefold_level_2}. */
public final class Headings {
    private static final Pattern RENAMED = Pattern.compile("ninefold_(.*?)(_\\d+)?", Pattern.CASE_INSENSITIVE);

    private Headings() {}

    /** The place of the newest column for a field, or -1. */
    public static int newest(List<String> headings, String field) {
        for (int place = headings.size() - 1; place >= 0; place--) {
            String heading = headings.get(place).strip();
            Matcher renamed = RENAMED.matcher(heading);
            if (field.equalsIgnoreCase(renamed.matches() ? renamed.group(1) : heading)) {
                return place;
            }
        }
        return -1;
    }
}
