package dev.ninefold.formats.record;

import dev.ninefold.grid.Sentence;
import java.util.List;

/**
 * The value of a field, in the shapes that JSON has. Writers and the wire carry any of them without knowing the task.
 */
public sealed interface Value
        permits Value.Text, Value.Prose, Value.Whole, Value.Decimal, Value.Flag, Value.Items, Fields {
    record Text(String value) implements Value {
        /** An empty cell of a table, or a null. */
        public static final Text EMPTY = new Text("");
    }

    /** Text that names cells and houses. A writer chooses their names, and to every other program it is a string. */
    record Prose(Sentence sentence) implements Value {}

    record Whole(long value) implements Value {}

    record Decimal(double value) implements Value {}

    record Flag(boolean value) implements Value {}

    record Items(List<Value> values) implements Value {
        public Items {
            values = List.copyOf(values);
        }
    }
}
