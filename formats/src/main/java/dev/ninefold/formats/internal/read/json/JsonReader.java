package dev.ninefold.formats.internal.read.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.ninefold.formats.internal.read.decode.EntrySink;
import dev.ninefold.formats.internal.read.decode.GridDecoder;
import dev.ninefold.formats.internal.read.decode.ShapeHints;
import dev.ninefold.formats.internal.read.input.LineSource;
import dev.ninefold.formats.internal.read.input.RefusedInputException;
import dev.ninefold.formats.record.Fields;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Tells JSON from JSON Lines and both from source code, and hands their values to the {@link JsonWalker}. */
public final class JsonReader {
    private static final int MAX_DEPTH = 64;

    /** Literals of programming languages, which show that a text is source code and not JSON. */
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
                    .maxStringLength(LineSource.MAX_LENGTH)
                    .build())
            .build();

    private final JsonPuzzleFinder finder;

    public JsonReader(EntrySink sink, GridDecoder decoder, ShapeHints hints) {
        finder = new JsonPuzzleFinder(sink, decoder, hints);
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
    public void read(LineSource lines) throws IOException {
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

    /** Reads a record as if it were the only object of a text. */
    public void read(Fields record) throws IOException {
        finder.item(1, record, List.of());
        finder.finish();
    }

    private void read(JsonParser parser, long first) throws IOException {
        try (parser) {
            try {
                new JsonWalker(parser, first, finder).readAll();
            } catch (JsonProcessingException e) {
                throw new RefusedInputException(
                        "line " + (first - 1 + parser.currentLocation().getLineNr()) + ": " + cause(e));
            }
        }
        finder.finish();
    }

    /** Whether the text is JSON Lines. The second line is tried too, since the first record may be broken. */
    private static boolean isRecordALine(LineSource lines) throws IOException {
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

    /**
     * Reads JSON Lines, where a broken line spoils only its own record. It stops where a document of several lines
     * starts.
     */
    private void readLines(LineSource lines) throws IOException {
        while (!lines.isTooLong(0) && lines.peek(0) != null) {
            String text =
                    lines.get(0).replace('\uFEFF', ' ').replace('\u001A', ' ').strip();
            if (text.equals("{") || text.equals("[")) {
                return;
            } else if (!text.startsWith("#") && !text.startsWith("```")) {
                try (JsonParser parser =
                        FACTORY.createParser(text.endsWith("},") ? text.substring(0, text.length() - 1) : text)) {
                    new JsonWalker(parser, lines.number(), finder).readAll();
                } catch (JsonProcessingException e) {
                    finder.broken(lines.number(), text, cause(e));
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
