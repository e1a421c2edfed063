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

    private PackedRules() {}

    public static boolean areIn(String text) {
        return (text.contains("N4") || text.indexOf('k') >= 0)
                && ANY.matcher(text).find();
    }

    public static boolean areIn(Value value) {
        return value instanceof Value.Text(String text) && areIn(text);
    }
}
