package dev.ninefold.formats.internal.read.update;

import dev.ninefold.formats.internal.fields.GridField;
import dev.ninefold.formats.internal.fields.JsonText;
import dev.ninefold.formats.record.Value;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A field with one truth value for each cell, in any nesting.
 *
 * @param flags as they are written
 */
record CellFlags(Value value, List<String> flags) {
    private static final Pattern FLAG = Pattern.compile("[Tt]rue|[Ff]alse|[01]");
    private static final Pattern ONLY_FLAGS = Pattern.compile("(?:" + FLAG + "|[\\s,\\[\\]])++");
    private static final Map<String, String> OPPOSITES =
            Map.of("true", "false", "false", "true", "True", "False", "False", "True", "1", "0", "0", "1");

    static Optional<CellFlags> of(Value value, int cellCount) {
        String text = value instanceof Value.Text || value instanceof Value.Items
                ? JsonText.asCellText(value).value()
                : "";
        if (text.length() < cellCount || !ONLY_FLAGS.matcher(text).matches()) {
            return Optional.empty();
        }
        List<String> flags =
                FLAG.matcher(text).results().map(MatchResult::group).toList();
        return flags.size() == cellCount ? Optional.of(new CellFlags(value, flags)) : Optional.empty();
    }

    /** The flags for the transformed puzzle, if these tell the original's givens from its blanks; otherwise null. */
    @Nullable
    Value rewrittenFor(String result, String original) {
        if (original.isEmpty()) {
            return null;
        }
        String first = flags.getFirst();
        String opposite = OPPOSITES.getOrDefault(first, first);
        boolean firstIsBlank = original.charAt(0) == GridField.BLANK;
        Function<String, List<String>> maskOf = cells -> cells.chars()
                .mapToObj(cell -> (cell == GridField.BLANK) == firstIsBlank ? first : opposite)
                .toList();
        if (!maskOf.apply(original).equals(flags)) {
            return null;
        }
        Iterator<String> moved = maskOf.apply(result).iterator();
        Value text =
                new Value.Text(FLAG.matcher(JsonText.asCellText(value).value()).replaceAll(_ -> moved.next()));
        return value instanceof Value.Items ? JsonText.fromCellText(text) : text;
    }
}
