package dev.ninefold.formats.write;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;

/** The {@code jsonl} format: the whole of each result as one JSON object a line. */
final class JsonWriter implements ResultWriter {
    private static final JsonFactory JSON = new JsonFactory().setRootValueSeparator(null);

    private final Report report;
    private final JsonGenerator out;

    JsonWriter(Report report, OutputStream out) throws IOException {
        this.report = report;
        this.out = JSON.createGenerator(new BufferedOutputStream(out, 1 << 16));
    }

    @Override
    public void write(Result result) throws IOException {
        write(RecordFields.of(report, result));
        out.writeRaw('\n');
    }

    private void write(Value value) throws IOException {
        switch (value) {
            case Value.Text(String text) -> out.writeString(text);
            case Value.Whole(long number) -> out.writeNumber(number);
            case Value.Decimal(double number) -> out.writeNumber(number);
            case Value.Flag(boolean flag) -> out.writeBoolean(flag);
            case Value.Items(List<Value> items) -> {
                out.writeStartArray();
                for (Value item : items) {
                    write(item);
                }
                out.writeEndArray();
            }
            case Fields(Map<String, Value> fields) -> {
                out.writeStartObject();
                for (Map.Entry<String, Value> field : fields.entrySet()) {
                    out.writeFieldName(field.getKey());
                    write(field.getValue());
                }
                out.writeEndObject();
            }
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }
}
