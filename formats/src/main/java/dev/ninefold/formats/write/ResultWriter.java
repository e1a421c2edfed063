package dev.ninefold.formats.write;

import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import java.io.IOException;

/** Turns results into bytes, in the order given. It never closes the stream beneath it. */
public interface ResultWriter {
    /** Takes the next result, which may be held back until a flush or, in a book, until the finish. */
    void write(Result result) throws IOException;

    /** The same as {@link #write} on each, and in some formats far quicker. */
    default void writeAll(PlainSolutions results) throws IOException {
        for (Result result : results) {
            write(result);
        }
    }

    /** Passes on what can be shown so far. Called when the next result is not ready yet. */
    void flush() throws IOException;

    /** Completes the output. It is not called when a job fails, so that partial output never looks complete. */
    default void finish() throws IOException {
        flush();
    }
}
