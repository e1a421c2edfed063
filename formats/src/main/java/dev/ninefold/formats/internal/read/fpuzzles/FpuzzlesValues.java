package dev.ninefold.formats.internal.read.fpuzzles;

import dev.ninefold.formats.internal.cells.CellText;
import dev.ninefold.formats.internal.fields.RuleValues;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import java.util.List;

/**
 * Takes the values of f-puzzles JSON apart. Each method throws {@link IllegalArgumentException} at one of a wrong kind.
 */
final class FpuzzlesValues {
    private static final List<Value> NOTHING =
            List.of(Value.Text.EMPTY, new Value.Flag(false), new Value.Items(List.of()), Fields.NONE);

    private FpuzzlesValues() {}

    /** Whether a key is there, and neither null, false nor empty. */
    static boolean has(Fields object, String key) {
        return object.get(key).filter(value -> !NOTHING.contains(value)).isPresent();
    }

    static List<Value> items(Fields object, String key) {
        if (object.values().get(key) instanceof Value.Items(List<Value> items)) {
            return items;
        } else if (has(object, key)) {
            throw new IllegalArgumentException(CellText.quote(key) + " is not a list");
        }
        return List.of();
    }

    /** A value as text, with commas between the items of a list; empty if the key is absent. */
    static String text(Fields object, String key) {
        return object.get(key).map(RuleValues::joined).orElse("").strip();
    }

    /** An object that has only known keys. */
    static Fields object(Value value, String place, List<String> known) {
        if (!(value instanceof Fields object)) {
            throw new IllegalArgumentException(place + " is not an object");
        }
        for (String key : object.values().keySet()) {
            if (!known.contains(key)) {
                throw new IllegalArgumentException(unknown(key) + " in " + place);
            }
        }
        return object;
    }

    static String unknown(String key) {
        return "the f-puzzles key " + CellText.quote(key) + " is not supported";
    }
}
