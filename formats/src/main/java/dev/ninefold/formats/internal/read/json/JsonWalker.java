package dev.ninefold.formats.internal.read.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import dev.ninefold.formats.internal.cells.VariantBoard;
import dev.ninefold.formats.internal.fields.JsonText;
import dev.ninefold.formats.internal.read.decode.FieldNames;
import dev.ninefold.formats.internal.read.input.RefusedInputException;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Builds the values of a JSON text, holding a bounded part of it however long its list of puzzles is. */
final class JsonWalker {
    /** The most that one record may hold: its characters, and {@link #VALUE_COST} for each value. */
    private static final int MAX_RECORD = 16_000_000;

    private static final int VALUE_COST = 16;

    /** How much of an object's list waits for the fields after it, which may give its puzzles their rules. */
    private static final int MAX_WAITING = 4_000_000;

    /** A value that is a puzzle or holds some, and the fields of the objects around it, the innermost last. */
    private record Item(long line, Value value, List<Fields> enclosing) {}

    private interface Items {
        void add(Item item) throws IOException;
    }

    private final JsonParser parser;
    private final long firstLine;
    private final JsonPuzzleFinder finder;

    /** What has been built in all, and how much of it before the current record. */
    private long built;

    private long builtBefore;

    JsonWalker(JsonParser parser, long firstLine, JsonPuzzleFinder finder) {
        this.parser = parser;
        this.firstLine = firstLine;
        this.finder = finder;
    }

    void readAll() throws IOException {
        Items report = item -> finder.item(item.line(), item.value(), item.enclosing());
        while (parser.nextToken() != null) {
            long line = line();
            Value value = parser.currentToken() == JsonToken.START_ARRAY ? list(report, false) : record(report);
            if (value != null) {
                report.add(new Item(line, value, List.of()));
            }
        }
    }

    private long line() {
        return firstLine - 1 + parser.currentTokenLocation().getLineNr();
    }

    /** The value at the current token; or null for an object with a list of puzzles, which are passed on instead. */
    private @Nullable Value record(Items out) throws IOException {
        builtBefore = built;
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            return value();
        }
        Wrapper object = new Wrapper(out);
        Map<String, Value> fields = object.fields;
        boolean listed = false;
        try {
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String name = parser.currentName();
                if (parser.nextToken() == JsonToken.START_ARRAY
                        && FieldNames.LISTS.contains(FieldNames.key(name))
                        && fields.keySet().stream().noneMatch(FieldNames::isPuzzle)) {
                    Value puzzle = list(object, name.equals("puzzles"));
                    listed |= puzzle == null;
                    fields.compute(name, (_, _) -> puzzle);
                } else {
                    field(name, fields);
                }
            }
        } catch (JsonProcessingException e) {
            object.passOn();
            throw e;
        }
        if (listed) {
            object.finish();
        }
        return listed ? null : new Fields(fields);
    }

    /** An object whose list of puzzles waits for the fields after it, as far as memory allows. */
    private final class Wrapper implements Items {
        private final Map<String, Value> fields = new LinkedHashMap<>();
        private final List<Item> waiting = new ArrayList<>();
        private final long waitLimit = built + MAX_WAITING;
        private final Items out;

        /** The fields as they stood when the first item was passed on. */
        private @Nullable Fields passedWith;

        Wrapper(Items out) {
            this.out = out;
        }

        @Override
        public void add(Item item) throws IOException {
            waiting.add(item);
            if (built > waitLimit) {
                passOn();
            }
        }

        Fields passOn() throws IOException {
            Fields known = passedWith == null ? new Fields(fields) : passedWith;
            passedWith = known;
            passAll(
                    waiting,
                    item -> out.add(new Item(
                            item.line,
                            item.value,
                            Stream.concat(Stream.of(known), item.enclosing.stream())
                                    .toList())));
            return known;
        }

        void finish() throws IOException {
            if (!finder.hints(List.of(passOn())).equals(finder.hints(List.of(new Fields(fields))))) {
                throw new RefusedInputException(
                        "line " + line() + ": the rules of so long a list of puzzles must stand before it");
            }
        }
    }

    private static void passAll(List<Item> items, Items out) throws IOException {
        for (Item item : items) {
            out.add(item);
        }
        items.clear();
    }

    /**
     * Returns a list that is the cells or rows of one puzzle. Of any other it passes on the items, and returns null.
     *
     * @param ofPuzzles whether its strings are known to be whole puzzles
     */
    private @Nullable Value list(Items out, boolean ofPuzzles) throws IOException {
        List<Item> parts = new ArrayList<>();
        boolean several = false;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            long line = line();
            Value value = record(item -> {
                passAll(parts, out);
                out.add(item);
            });
            several = several
                    || value == null
                    || parts.size() == VariantBoard.MAX_CELLS
                    || !finder.mayBePart(value, ofPuzzles);
            if (value != null) {
                parts.add(new Item(line, value, List.of()));
            }
            if (several) {
                passAll(parts, out);
            }
        }
        List<Value> values = parts.stream().map(Item::value).toList();
        if (finder.areOnePuzzle(values)) {
            return new Value.Items(values);
        }
        passAll(parts, out);
        return null;
    }

    /**
     * Reads a field, but skips nulls and the steps of Ninefold's own explanations, which can be far larger than an
     * entry may be.
     */
    private void field(String name, Map<String, Value> fields) throws IOException {
        if ((parser.currentToken() == JsonToken.VALUE_NULL && !FieldNames.isPuzzle(name) && !isRegionOfCell(name))
                || (name.equals("steps") && fields.containsKey("mistakes"))) {
            parser.skipChildren();
        } else {
            built += name.length();
            fields.put(name, value());
        }
    }

    /** In the rows of an f-puzzles grid, a null region takes a cell out of its box. */
    private boolean isRegionOfCell(String name) {
        JsonStreamContext row = parser.getParsingContext().getParent();
        return name.equals("region") && row.inArray() && row.getParent().inArray();
    }

    /** The value that starts at the current token. A null becomes empty text. */
    private Value value() throws IOException {
        built += VALUE_COST + parser.getTextLength();
        if (built - builtBefore > MAX_RECORD) {
            throw new RefusedInputException("line " + line()
                    + ": a JSON value is too large to hold; put many puzzles in a list named \"puzzles\"");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Map<String, Value> fields = new LinkedHashMap<>();
                while (parser.nextToken() == JsonToken.FIELD_NAME) {
                    String name = parser.currentName();
                    parser.nextToken();
                    field(name, fields);
                }
                yield new Fields(fields);
            }
            case START_ARRAY -> {
                List<Value> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value());
                }
                yield new Value.Items(items);
            }
            default -> JsonText.scalar(parser);
        };
    }
}
