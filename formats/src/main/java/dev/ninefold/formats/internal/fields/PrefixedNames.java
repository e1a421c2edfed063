package dev.ninefold.formats.internal.fields;

import dev.ninefold.formats.record.Fields;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * The names that fields get when the input and the task both have one of the same name: {@code input_level},
 * {@code ninefold_level}, {@code ninefold_level_2}.
 */
public final class PrefixedNames {
    /** Goes before the input's name where the task keeps its own. */
    public static final String INPUT = "input_";

    /** Goes before the task's name where the input keeps its own. */
    public static final String TASK = "ninefold_";

    private PrefixedNames() {}

    /** The name itself if it is free, and otherwise the first free one with the prefix. */
    public static String firstFree(String name, String prefix, Predicate<String> taken) {
        String heading = name;
        for (int n = 1; taken.test(heading); n++) {
            heading = prefix + name + (n == 1 ? "" : "_" + n);
        }
        return heading;
    }

    /** The task's field that a heading stands for, in lower case. */
    public static String unprefixed(String heading) {
        String name = heading.strip().toLowerCase(Locale.ROOT);
        if (!name.startsWith(TASK)) {
            return name;
        }
        int last = name.lastIndexOf('_');
        boolean numbered = last >= TASK.length() && name.chars().skip(last + 1L).allMatch(Character::isDigit);
        return name.substring(TASK.length(), numbered ? last : name.length());
    }

    /** The place of the newest column for a field, or -1. Each run over a table adds its columns on the right. */
    public static int newest(List<String> headings, String field) {
        for (int place = headings.size() - 1; place >= 0; place--) {
            if (field.equals(unprefixed(headings.get(place)))) {
                return place;
            }
        }
        return -1;
    }

    /** The newest value of a field as text, unless that is blank. */
    public static Optional<String> newestText(Fields fields, String name) {
        List<String> names = List.copyOf(fields.values().keySet());
        int place = newest(names, name);
        return place < 0 ? Optional.empty() : fields.text(names.get(place)).filter(text -> !text.isBlank());
    }

    /** Whether a heading is that of the column {@code other}, which holds the fields that a table has no column for. */
    public static boolean isOther(String heading) {
        return unprefixed(heading).equals("other");
    }
}
