package dev.ninefold.formats.internal.write;

import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import java.io.IOException;

/**
 * The writer of one output format. {@code Output} hands it out behind the public {@code ResultWriter}, whose methods
 * and promises these are, so that no internal package depends on the public one.
 */
public interface FormatWriter {
    void write(Result result) throws IOException;

    default void writeAll(PlainSolutions results) throws IOException {
        for (Result result : results) {
            write(result);
        }
    }

    void flush() throws IOException;

    default void finish() throws IOException {
        flush();
    }
}
