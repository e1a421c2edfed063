package dev.ninefold.formats.write;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.SerializableString;
import com.fasterxml.jackson.core.io.CharacterEscapes;
import com.fasterxml.jackson.core.io.SerializedString;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Value;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Values as JSON. */
final class JsonText {
    private static final JsonFactory JSON =
            new JsonFactory().setRootValueSeparator(null).setCharacterEscapes(new ControlCodes());

    private JsonText() {}

    static JsonGenerator generator(OutputStream out) throws IOException {
        return JSON.createGenerator(out);
    }

    static String of(Value value) throws IOException {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = JSON.createGenerator(text)) {
            write(value, out);
        }
        return text.toString();
    }

    static void write(Value value, JsonGenerator out) throws IOException {
        switch (value) {
            case Value.Text(String text) -> out.writeString(text);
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
