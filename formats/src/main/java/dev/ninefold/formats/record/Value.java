package dev.ninefold.formats.record;

import dev.ninefold.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/** The value of a field, in the shapes that JSON has. Writers and the wire carry any of them without knowing the task. */
public sealed interface Value permits Value.Text, Value.Whole, Value.Decimal, Value.Flag, Value.Items, Fields {
    /** For each cell, the digits that a grid allows there; none for a filled cell. */
    static List<Value> candidates(Grid grid) {
        List<Value> cells = new ArrayList<>();
        for (int cell = 0; cell < grid.layout().cellCount(); cell++) {
            List<Value> digits = new ArrayList<>();
            for (int mask = grid.digit(cell) == 0 ? grid.allowed(cell) : 0; mask != 0; mask &= mask - 1) {
                digits.add(new Whole(Integer.numberOfTrailingZeros(mask) + 1L));
            }
            cells.add(new Items(digits));
        }
        return cells;
    }

    record Text(String value) implements Value {}

    record Whole(long value) implements Value {}

    record Decimal(double value) implements Value {}

    record Flag(boolean value) implements Value {}

    record Items(List<Value> values) implements Value {
        public Items {
            values = List.copyOf(values);
        }
    }
}
