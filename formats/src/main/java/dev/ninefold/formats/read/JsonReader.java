package dev.ninefold.formats.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.ninefold.formats.internal.cells.Cells;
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

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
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
    private final JsonValues values = new JsonValues();
    private long linesBefore;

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

    /** The JSON in one cell of a table. If it is broken, it is only text. */
    static Value parse(String text) throws IOException {
        try (JsonParser parser = FACTORY.createParser(text)) {
            return parser.nextToken() == null ? new Value.Text(text) : new JsonValues().value(parser);
        } catch (JsonProcessingException e) {
            return new Value.Text(text);
        }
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
            } else if (!text.startsWith("#") && !text.startsWith("```")) {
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
        values.startRecord(line);
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            records.item(line, values.value(parser));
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
                values.field(parser, name, fields);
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
            values.startRecord(line);
            Value item = parser.currentToken() == JsonToken.START_OBJECT ? null : values.value(parser);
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
}
