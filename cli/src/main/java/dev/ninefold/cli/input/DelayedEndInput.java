package dev.ninefold.cli.input;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.time.Duration;

/**
 * Standard input whose end is reported a moment late. Ctrl-C stops a whole pipeline at once, and the pipe closes before
 * the JVM acts on the signal. Without the delay the run would finish normally, and its partial output would look
 * complete.
 */
public final class DelayedEndInput extends FilterInputStream {
    private static final Duration TIME_FOR_A_SIGNAL = Duration.ofMillis(100);

    private boolean ended;

    public DelayedEndInput(InputStream in) {
        super(in);
    }

    @Override
    public int read() throws IOException {
        return lateIfEnd(in.read());
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        return lateIfEnd(in.read(buffer, offset, length));
    }

    private int lateIfEnd(int read) throws IOException {
        if (read < 0 && !ended) {
            ended = true;
            try {
                Thread.sleep(TIME_FOR_A_SIGNAL);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new InterruptedIOException("interrupted");
            }
        }
        return read;
    }
}
