package dev.ninefold.formats.read.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.ninefold.formats.read.decode.EntrySink;
import dev.ninefold.formats.read.decode.GridDecoder;
import dev.ninefold.formats.read.decode.ShapeHints;
import dev.ninefold.formats.read.input.Lines;
import dev.ninefold.formats.read.input.RefusedInputException;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Pattern;

/** Tells JSON from JSON Lines and both from source code, and hands their values to the {@link JsonWalker}. */
public final class JsonReader {
    private static final int MAX_DEPTH = 64;

    /** The words of other languages, which show a literal to be theirs. */
    private static final Pattern SOURCE_WORD =
            Pattern.compile("[\\[(,:]\\s*+(None|True|False|nil|undefined|_)\\s*+[,\\])}]");

    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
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

    public JsonReader(EntrySink sink, GridDecoder decoder, ShapeHints hints) {
        records = new JsonRecords(sink, decoder, hints);
    }

    /** Whether the start of a text that opens like JSON is a literal of some programming language instead. */
    public static boolean isSourceCode(String start) throws IOException {
        boolean named = false;
        try (JsonParser parser = FACTORY.createParser(start)) {
            while (parser.nextToken() != null) {
                named |= parser.currentToken() == JsonToken.FIELD_NAME;
            }
            return false;
        } catch (JsonProcessingException e) {
            // A parser cannot tell a broken value from one that has not all arrived.
            long at = e.getLocation() == null ? start.length() : e.getLocation().getCharOffset();
            boolean whole = start.stripTrailing().endsWith(";")
                    || start.indexOf('\n', (int) at) >= 0
                    || at < start.length() - 5;
            String near = start.substring((int) Math.max(0, at - 40), (int) Math.min(start.length(), at + 40));
            return whole && (!named || SOURCE_WORD.matcher(near).find());
        }
    }

    /** Reads from the current line to the end. */
    public void read(Lines lines) throws IOException {
        if (isRecordALine(lines)) {
            readLines(lines);
        }
        long first = lines.number();
        read(FACTORY.createParser(lines.rest()), first);
    }

    /** Reads a whole text. */
    public void read(String text) throws IOException {
        read(FACTORY.createParser(text), 1);
    }

    private void read(JsonParser parser, long first) throws IOException {
        try (parser) {
            try {
                new JsonWalker(parser, first, records).readAll();
            } catch (JsonProcessingException e) {
                throw new RefusedInputException(
                        "line " + (first - 1 + parser.currentLocation().getLineNr()) + ": " + cause(e));
            }
        }
        records.finish();
    }

    /** The first record may be the broken one. */
    private static boolean isRecordALine(Lines lines) throws IOException {
        if (lines.isTooLong(0) || isWhole(lines.get(0))) {
            return !lines.isTooLong(0);
        }
        String first = lines.get(0).strip();
        return first.startsWith("{\"")
                && !first.endsWith("[")
                && !lines.isTooLong(1)
                && Objects.toString(lines.peek(1), "").startsWith("{")
                && isWhole(lines.get(1));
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

    /** A record a line, where a broken line costs that record alone. It stops where a document starts. */
    private void readLines(Lines lines) throws IOException {
        while (!lines.isTooLong(0) && lines.peek(0) != null) {
            String text =
                    lines.get(0).replace('\uFEFF', ' ').replace('\u001A', ' ').strip();
            if (text.equals("{") || text.equals("[")) {
                return;
            } else if (!text.startsWith("#") && !text.startsWith("```")) {
                try (JsonParser parser =
                        FACTORY.createParser(text.endsWith("},") ? text.substring(0, text.length() - 1) : text)) {
                    new JsonWalker(parser, lines.number(), records).readAll();
                } catch (JsonProcessingException e) {
                    records.broken(lines.number(), text, cause(e));
                }
            }
            lines.skip(1);
        }
    }

    private static String cause(JsonProcessingException e) {
        if (e instanceof StreamConstraintsException) {
            return "the JSON is nested more than " + MAX_DEPTH + " deep, or has a value that is too long";
        } else if (String.valueOf(e.getOriginalMessage()).contains("end-of-input")) {
            return "the JSON is cut short";
        }
        return "the JSON is broken"
                + (e.getLocation() == null
                        ? ""
                        : " at column " + e.getLocation().getColumnNr());
    }
}
