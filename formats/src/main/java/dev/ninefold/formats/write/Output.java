package dev.ninefold.formats.write;

import dev.ninefold.formats.record.Report;
import java.io.IOException;
import java.io.OutputStream;

/** How results are to be written. Start from {@link #of(Format)}. */
public final class Output {
    private final Format format;
    private final boolean bold;

    private Output(Format format, boolean bold) {
        this.format = format;
        this.bold = bold;
    }

    public static Output of(Format format) {
        return new Output(format, false);
    }

    /** Whether text grids may use a terminal's escape codes to show givens in bold. */
    public Output withBold(boolean wanted) {
        return new Output(format, wanted);
    }

    public Format format() {
        return format;
    }

    public ResultWriter open(Report report, OutputStream out) throws IOException {
        return switch (format) {
            case LINE -> new LineWriter(report, new TextBuffer(out));
            case JSONL -> new JsonWriter(report, out);
            case PRETTY -> new PrettyWriter(report, bold, new TextBuffer(out));
        };
    }
}
