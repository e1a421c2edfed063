package dev.ninefold.formats.record;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Sentence;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Named values in a fixed order. */
public record Fields(Map<String, Value> values) implements Value {
    public static final Fields NONE = new Fields(Map.of());

    public Fields {
        // No switch on types in this class: linking the first one adds a quarter to a one-puzzle run.
        if (!(values instanceof Columns.Row)) {
            values = Collections.unmodifiableMap(
                    values instanceof Builder.Collected ? values : new LinkedHashMap<>(values));
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    public boolean isEmpty() {
        return values.isEmpty();
    }

    /** A field of any kind. */
    public Optional<Value> get(String name) {
        return Optional.ofNullable(values.get(name));
    }

    /** A field that holds one value, as plain text. */
    public Optional<String> text(String name) {
        Value value = values.get(name);
        if (value instanceof Text(String text)) {
            return Optional.of(text);
        } else if (value instanceof Prose(Sentence sentence)) {
            return Optional.of(sentence.toString());
        } else if (value instanceof Whole(long number)) {
            return Optional.of(Long.toString(number));
        } else if (value instanceof Decimal(double number)) {
            return Optional.of(Double.toString(number));
        }
        return value instanceof Flag(boolean flag) ? Optional.of(Boolean.toString(flag)) : Optional.empty();
    }

    /** The items of a list; none if the field is absent or no list. */
    public List<Value> items(String name) {
        return get(name).orElse(null) instanceof Items(List<Value> items) ? items : List.of();
    }

    /** Whether a field is present and true. */
    public boolean flag(String name) {
        return values.get(name) instanceof Flag(boolean flag) && flag;
    }

    /** Collects fields in the order in which they will be written. */
    public static final class Builder {
        /** A map that {@link Fields} need not copy, since a builder never changes it after {@link #build}. */
        @SuppressWarnings("serial")
        private static final class Collected extends LinkedHashMap<String, Value> {}

        private Collected values = new Collected();
        private boolean built;

        private Builder() {}

        private Map<String, Value> open() {
            if (built) {
                Collected copy = new Collected();
                copy.putAll(values);
                values = copy;
                built = false;
            }
            return values;
        }

        public Builder put(String name, Value value) {
            open().put(name, value);
            return this;
        }

        public Builder put(String name, String text) {
            return put(name, new Text(text));
        }

        public Builder put(String name, long number) {
            return put(name, new Whole(number));
        }

        public Builder put(String name, double number) {
            return put(name, new Decimal(number));
        }

        public Builder put(String name, boolean flag) {
            return put(name, new Flag(flag));
        }

        public Builder put(String name, List<? extends Value> items) {
            return put(name, new Items(List.copyOf(items)));
        }

        /** Puts a list for each cell of a grid: the digits that it allows there, or none if the cell is filled. */
        public Builder putCandidates(String name, Grid grid) {
            List<Value> cells = new ArrayList<>();
            for (int cell = 0; cell < grid.layout().cellCount(); cell++) {
                List<Value> digits = new ArrayList<>();
                for (int mask = grid.digit(cell) == 0 ? grid.allowed(cell) : 0; mask != 0; mask &= mask - 1) {
                    digits.add(new Whole(Integer.numberOfTrailingZeros(mask) + 1L));
                }
                cells.add(new Items(digits));
            }
            return put(name, cells);
        }

        public Builder putAll(Fields fields) {
            open().putAll(fields.values());
            return this;
        }

        public Fields build() {
            built = true;
            return new Fields(values);
        }
    }
}
