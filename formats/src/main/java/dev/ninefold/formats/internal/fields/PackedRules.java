package dev.ninefold.formats.internal.fields;

import dev.ninefold.formats.record.Value;
import java.util.regex.Pattern;

/** Recognises the links and codes that hold a whole puzzle with its rules, without unpacking them. */
public final class PackedRules {
    /** What stands before the lz-string text of f-puzzles JSON, which opens with a brace and so with {@code N4}. */
    public static final String BEFORE_FPUZZLES =
            "(?:[?&]load=|fpuz(?:zles)?+)(?=N4)|(?<![^\\s\"',;])(?=N4I[gk][\\w+/% ]{20})";

    private static final Pattern ANY =
            Pattern.compile(BEFORE_FPUZZLES + "|\\dx\\d:d?:k:\\d|\\d[jx]{0,2}k[jx]{0,2}(:|%3A)[0-9a-z_]++[,%]");

    /** What stands before the fields of a link to Ninefold's own web page. */
    public static final String PAGE_LINK = "#solve?";

    private PackedRules() {}

    /** Where a text has the {@link #PAGE_LINK} of a link with a puzzle, or -1. */
    public static int pageLinkIn(String text) {
        int start = text.indexOf('#') < 0 ? -1 : text.indexOf(PAGE_LINK);
        return start >= 0 && text.indexOf("puzzle=", start) > 0 ? start : -1;
    }

    public static boolean areIn(String text) {
        return pageLinkIn(text) >= 0
                || ((text.contains("N4") || text.indexOf('k') >= 0)
                        && ANY.matcher(text).find());
    }

    public static boolean areIn(Value value) {
        return value instanceof Value.Text(String text) && areIn(text);
    }
}
