package dev.ninefold.jobs.option;

import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * One option: {@code --name} on the command line and {@code name=} in a query.
 *
 * @param label what help calls its value; empty for a switch
 * @param parser throws {@link IllegalArgumentException} with what it expected
 */
public record Option<T>(String name, String label, String description, Function<String, T> parser) {
    /** A switch. In a query it is {@code name}, {@code name=true} or {@code name=false}. */
    public static Option<Boolean> flag(String name, String description) {
        return new Option<>(name, "", description, text -> switch (text.toLowerCase(Locale.ROOT)) {
            case "", "true", "1" -> true;
            case "false", "0" -> false;
            default -> throw new IllegalArgumentException("expected true or false");
        });
    }

    /** A whole number in a range that includes its ends. */
    public static Option<Long> number(String name, long least, long most, String description) {
        String expected = "expected a whole number from " + least + (most == Long.MAX_VALUE ? " up" : " to " + most);
        return new Option<>(name, "N", description, text -> {
            try {
                long number = Long.parseLong(text);
                if (number >= least && number <= most) {
                    return number;
                }
            } catch (NumberFormatException e) {
                // Gets the same answer as a number out of range.
            }
            throw new IllegalArgumentException(expected);
        });
    }

    /** One of some values, named as their {@code toString} names them. */
    public static <T> Option<T> choice(String name, String label, T[] values, String description) {
        return new Option<>(name, label, description, text -> choose(values, text));
    }

    /** The value that prints as {@code text}, in any letter case. */
    public static <T> T choose(T[] values, String text) {
        for (T value : values) {
            if (value.toString().equalsIgnoreCase(text)) {
                return value;
            }
        }
        throw new IllegalArgumentException("expected one of " + names(values));
    }

    /** The values' names with commas between them. */
    public static String names(Object[] values) {
        return Arrays.stream(values).map(Object::toString).collect(Collectors.joining(", "));
    }

    public boolean isFlag() {
        return label.isEmpty();
    }

    T parse(String text) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new OptionException("--" + name + " cannot be '" + text + "': " + e.getMessage());
        }
    }
}
