package dev.ninefold.formats.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;

/** Walks JSON or JSON Lines, holding one record at a time however long the list of them is. */
final class JsonReader {
    private static final int MAX_DEPTH = 64;

    /** The most that one record may hold: its characters, and {@link #VALUE_COST} for each value. */
    private static final int MAX_RECORD = 16_000_000;

    private static final int VALUE_COST = 16;

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS,
                    JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(MAX_DEPTH)
                    .maxStringLength(Lines.MAX_LENGTH)
                    .build())
            .build();

    private final JsonRecords records;
    private long linesBefore;
    private long held;

    JsonReader(JsonRecords records) {
        this.records = records;
    }

    /** Reads from the current line to the end. */
    void read(Lines lines) throws IOException {
        String first = lines.text();
        long number = lines.number;
        if (lines.isTooLong() || (!first.stripLeading().startsWith("{\"") && !isWhole(first))) {
            readDocument(lines.rest(""), number);
        } else if (isWhole(first)) {
            lines.stay();
            readLines(lines);
        } else if (!lines.advanceToAnyLength()) {
            readDocument(new StringReader(first), number);
        } else if (!first.stripTrailing().endsWith("[") && lines.text().startsWith("{") && isWhole(lines.text())) {
            readLine(first, number);
            lines.stay();
            readLines(lines);
        } else {
            readDocument(lines.rest(first + "\n"), number);
        }
        records.finish();
    }

    private static boolean isWhole(String line) throws IOException {
        try (JsonParser parser = FACTORY.createParser(line)) {
            while (parser.nextToken() != null) {
                parser.skipChildren();
            }
            return true;
        } catch (JsonProcessingException e) {
            return false;
        }
    }

    /** A record a line, where a broken line costs that record alone. */
    private void readLines(Lines lines) throws IOException {
        while (lines.advanceToAnyLength()) {
            String line = lines.text().replace('\uFEFF', ' ').replace('\u001A', ' ');
            String text = line.strip();
            if (lines.isTooLong() || text.equals("{") || text.equals("[")) {
                readDocument(lines.rest(""), lines.number);
                return;
            } else if (!text.startsWith("#")) {
                readLine(text.endsWith("},") ? text.substring(0, text.length() - 1) : text, lines.number);
            }
        }
    }

    private void readLine(String line, long number) throws IOException {
        try (JsonParser parser = FACTORY.createParser(line)) {
            readValues(parser, number);
        } catch (JsonProcessingException e) {
            records.broken(number, line, cause(e));
        }
    }

    private void readDocument(Reader text, long number) throws IOException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            try {
                readValues(parser, number);
            } catch (JsonProcessingException e) {
                throw new UnreadableInputException(
                        "line " + (linesBefore + parser.currentLocation().getLineNr()) + ": " + cause(e));
            }
        }
    }

    private static String cause(JsonProcessingException e) {
        if (e instanceof StreamConstraintsException) {
            return "the JSON is nested more than " + MAX_DEPTH + " deep, or has a value that is too long";
        }
        String message = String.valueOf(e.getOriginalMessage());
        if (message.contains("end-of-input")) {
            return "the JSON is cut short";
        }
        return "the JSON is broken"
                + (e.getLocation() == null
                        ? ""
                        : " at column " + e.getLocation().getColumnNr());
    }

    private void readValues(JsonParser parser, long firstLine) throws IOException {
        linesBefore = firstLine - 1;
        while (parser.nextToken() != null) {
            if (parser.currentToken() == JsonToken.START_ARRAY) {
                readList(parser, false);
            } else {
                readItem(parser);
            }
        }
    }

    private long line(JsonParser parser) {
        return linesBefore + parser.currentTokenLocation().getLineNr();
    }

    private void readItem(JsonParser parser) throws IOException {
        long line = line(parser);
        held = 0;
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            records.item(line, value(parser));
            return;
        }
        Fields.Builder fields = Fields.builder();
        boolean listed = false;
        boolean record = false;
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String name = parser.currentName();
            if (parser.nextToken() == JsonToken.START_ARRAY && !record && Names.LISTS.contains(Names.key(name))) {
                readList(parser, name.equals("puzzles"));
                listed = true;
            } else {
                record |= Names.isPuzzle(name);
                field(parser, name, fields);
            }
        }
        if (!listed) {
            records.item(line, fields.build());
        }
    }

    /**
     * Reads a list of puzzles, or one puzzle that is a list of cells or rows.
     *
     * @param ofPuzzles whether its strings are known to be whole puzzles
     */
    private void readList(JsonParser parser, boolean ofPuzzles) throws IOException {
        long opening = line(parser);
        List<Value> parts = new ArrayList<>();
        List<Long> partLines = new ArrayList<>();
        boolean several = false;
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            long line = line(parser);
            held = 0;
            Value item = parser.currentToken() == JsonToken.START_OBJECT ? null : value(parser);
            several |= item == null || parts.size() == Cells.CUBE || !records.mayBePart(item, ofPuzzles);
            if (several) {
                itemize(parts, partLines);
            }
            if (item == null) {
                readItem(parser);
            } else if (several) {
                records.item(line, item);
            } else {
                parts.add(item);
                partLines.add(line);
            }
        }
        if (records.areOnePuzzle(parts)) {
            records.item(opening, new Value.Items(parts));
        } else {
            itemize(parts, partLines);
        }
    }

    private void itemize(List<Value> items, List<Long> lines) throws IOException {
        for (int i = 0; i < items.size(); i++) {
            records.item(lines.get(i), items.get(i));
        }
        items.clear();
        lines.clear();
    }

    /** An explanation's steps can be far larger than a job may carry, and belong to the command that made them. */
    private void field(JsonParser parser, String name, Fields.Builder fields) throws IOException {
        if ((parser.currentToken() == JsonToken.VALUE_NULL && !Names.isPuzzle(name))
                || (name.equals("steps") && parser.currentToken() == JsonToken.START_ARRAY)) {
            parser.skipChildren();
        } else {
            held += name.length();
            fields.put(name, value(parser));
        }
    }

    /** The value that starts at the current token. A null becomes empty text. */
    private Value value(JsonParser parser) throws IOException {
        held += VALUE_COST + parser.getTextLength();
        if (held > MAX_RECORD) {
            throw new UnreadableInputException("line " + line(parser)
                    + ": a JSON value is too large to hold; put many puzzles in a list named \"puzzles\"");
        }
        return switch (parser.currentToken()) {
            case START_OBJECT -> {
                Fields.Builder fields = Fields.builder();
                while (parser.nextToken() == JsonToken.FIELD_NAME) {
                    String name = parser.currentName();
                    parser.nextToken();
                    field(parser, name, fields);
                }
                yield fields.build();
            }
            case START_ARRAY -> {
                List<Value> items = new ArrayList<>();
                while (parser.nextToken() != JsonToken.END_ARRAY) {
                    items.add(value(parser));
                }
                yield new Value.Items(items);
            }
            case VALUE_NUMBER_INT ->
                parser.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? new Value.Text(parser.getText())
                        : new Value.Whole(parser.getLongValue());
            case VALUE_NUMBER_FLOAT ->
                Double.isFinite(parser.getDoubleValue())
                        ? new Value.Decimal(parser.getDoubleValue())
                        : new Value.Text("");
            case VALUE_TRUE, VALUE_FALSE -> new Value.Flag(parser.getBooleanValue());
            case VALUE_STRING -> new Value.Text(parser.getText());
            default -> new Value.Text("");
        };
    }
}
