package dev.ninefold.formats.internal.write.record;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.ninefold.formats.internal.fields.JsonText;
import dev.ninefold.formats.internal.write.FormatWriter;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** The {@code jsonl} format, one object a line, and the {@code json} format, the same lines as an array. */
public final class JsonWriter implements FormatWriter {
    private final Report report;
    private final boolean array;
    private final JsonGenerator out;
    private boolean started;

    public JsonWriter(Report report, boolean array, OutputStream out) throws IOException {
        this.report = report;
        this.array = array;
        this.out = JsonText.generator(new BufferedOutputStream(out, 1 << 16));
    }

    @Override
    public void write(Result result) throws IOException {
        if (array) {
            out.writeRaw(started ? ",\n" : "[\n");
        }
        started = true;
        JsonText.write(RecordFields.whole(report, result), out);
        if (!array) {
            out.writeRaw('\n');
        }
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void finish() throws IOException {
        if (array) {
            out.writeRaw(started ? "\n]\n" : "[]\n");
        }
        flush();
    }
}
