package dev.ninefold.formats.internal.fields;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Sentence;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Values as JSON. */
public final class JsonText {
    private static final JsonFactory JSON =
            new JsonFactory().setRootValueSeparator(null).setCharacterEscapes(new ControlCodes());

    private static final int MAX_DEPTH = 20;

    private JsonText() {}

    public static JsonGenerator generator(OutputStream out) throws IOException {
        return JSON.createGenerator(out);
    }

    /** A value as a table's cell has it: text as it is, and anything else as JSON. */
    public static Value.Text asCellText(Value value) {
        if (value instanceof Value.Text text) {
            return text;
        }
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(text)) {
            write(value, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Value.Text(text.toString());
    }

    /** The list or the map that a table's cell holds as JSON; any other value as it is. */
    public static Value fromCellText(Value value) {
        if (value instanceof Value.Text(String text) && (text.startsWith("{") || text.startsWith("["))) {
            try (JsonParser in = JSON.createParser(text)) {
                in.nextToken();
                Value parsed = read(in, 0);
                return in.nextToken() == null ? parsed : value;
            } catch (IOException e) {
                // Text that only begins like JSON is text.
            }
        }
        return value;
    }

    private static Value read(JsonParser in, int depth) throws IOException {
        if (depth > MAX_DEPTH) {
            throw new JsonParseException(in, "nested too deeply");
        }
        return switch (in.currentToken()) {
            case START_OBJECT -> {
                Fields.Builder fields = Fields.builder();
                while (in.nextToken() == JsonToken.FIELD_NAME) {
                    String name = in.currentName();
                    in.nextToken();
                    fields.put(name, read(in, depth + 1));
                }
                yield fields.build();
            }
            case START_ARRAY -> {
                List<Value> items = new ArrayList<>();
                while (in.nextToken() != JsonToken.END_ARRAY) {
                    items.add(read(in, depth + 1));
                }
                yield new Value.Items(items);
            }
            default -> scalar(in);
        };
    }

    /** The current token's value. A null becomes empty text, and a number too long to hold stays text. */
    public static Value scalar(JsonParser in) throws IOException {
        return switch (in.currentToken()) {
            case VALUE_NUMBER_INT ->
                in.getNumberType() == JsonParser.NumberType.BIG_INTEGER
                        ? new Value.Text(in.getText())
                        : new Value.Whole(in.getLongValue());
            case VALUE_NUMBER_FLOAT ->
                Double.isFinite(in.getDoubleValue()) ? new Value.Decimal(in.getDoubleValue()) : notFinite(in);
            case VALUE_TRUE, VALUE_FALSE -> new Value.Flag(in.getBooleanValue());
            case VALUE_STRING -> new Value.Text(in.getText());
            default -> Value.Text.EMPTY;
        };
    }

    /**
     * Data frames write NaN for what is missing. As a {@code value} it stays text, or a cage would lose its sum
     * unnoticed.
     */
    private static Value notFinite(JsonParser in) throws IOException {
        JsonStreamContext context = in.getParsingContext();
        String name = (context.inArray() ? context.getParent() : context).getCurrentName();
        return "value".equals(name) ? new Value.Text(in.getText()) : Value.Text.EMPTY;
    }

    public static void write(Value value, JsonGenerator out) throws IOException {
        switch (value) {
            case Value.Text(String text) -> out.writeString(text);
            case Value.Prose(Sentence sentence) -> out.writeString(sentence.toString());
            case Value.Whole(long number) -> out.writeNumber(number);
            case Value.Decimal(double number) -> out.writeNumber(number);
            case Value.Flag(boolean flag) -> out.writeBoolean(flag);
            case Value.Items(List<Value> items) -> {
                out.writeStartArray();
                for (Value item : items) {
                    write(item, out);
                }
                out.writeEndArray();
            }
            case Fields(Map<String, Value> fields) -> {
                out.writeStartObject();
                for (Map.Entry<String, Value> field : fields.entrySet()) {
                    out.writeFieldName(field.getKey());
                    write(field.getValue(), out);
                }
                out.writeEndObject();
            }
        }
    }

    /** JSON itself lets the control codes above ASCII through, and terminals obey some of them. */
    private static final class ControlCodes extends CharacterEscapes {
        private static final long serialVersionUID = 1;

        private final int[] ascii = standardAsciiEscapesForJSON();

        @Override
        public int[] getEscapeCodesForAscii() {
            return ascii;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return Character.isISOControl(character)
                    ? new SerializedString("\\u" + HexFormat.of().toHexDigits((char) character))
                    : null;
        }
    }
}
