package dev.ninefold.formats.write;

import dev.ninefold.formats.record.Result;
import java.io.IOException;

/** Turns results into bytes, in the order given. It never closes the stream beneath it. */
public interface ResultWriter {
    void write(Result result) throws IOException;

    /** Hears how far along the next result is, when that is made from many parts. */
    default void progress(int done, int parts) {}

    /** Passes on what can be shown so far. Called when the next result is not ready yet. */
    void flush() throws IOException;

    /** Completes the output. It is not called when a job fails, so that a part is never dressed as the whole. */
    default void finish() throws IOException {
        flush();
    }
}
