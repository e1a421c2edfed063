package dev.ninefold.formats.read;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Builds the values of one JSON record, up to a limit on its size. */
final class JsonValues {
    /** The most that one record may hold: its characters, and {@link #VALUE_COST} for each value. */
    private static final int MAX_RECORD = 16_000_000;

    private static final int VALUE_COST = 16;

    private long line;
    private long held;

    void startRecord(long firstLine) {
        line = firstLine;
        held = 0;
    }

    /** An explanation's steps can be far larger than a job may carry, and belong to the command that made them. */
    void field(JsonParser parser, String name, Fields.Builder fields) throws IOException {
        if ((parser.currentToken() == JsonToken.VALUE_NULL && !Names.isPuzzle(name))
                || (name.equals("steps") && parser.currentToken() == JsonToken.START_ARRAY)) {
            parser.skipChildren();
        } else {
            held += name.length();
            fields.put(name, value(parser));
        }
    }

    /** The value that starts at the current token. A null becomes empty text. */
    Value value(JsonParser parser) throws IOException {
        held += VALUE_COST + parser.getTextLength();
        if (held > MAX_RECORD) {
            throw new UnreadableInputException("line " + line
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
