package dev.ninefold.gateway.topics.replies;

import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.formats.write.Output;
import dev.ninefold.formats.write.ResultWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;

/** Makes the value of a reply: a result's line of {@code jsonl}, without the line break. */
public final class ResultJson {
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private final ResultWriter writer;

    public ResultJson(Report report) throws IOException {
        writer = Output.of(Format.JSONL).open(report, line);
    }

    public byte[] of(Result result) throws IOException {
        line.reset();
        writer.write(result);
        writer.flush();
        return Arrays.copyOf(line.toByteArray(), line.size() - 1);
    }
}
