package dev.ninefold.cli.terminal;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Standard output that tells a closed pipe, as after {@code head} has read enough, from a real fault such as a full
 * disk.
 */
public final class StandardOutput extends FilterOutputStream {
    /** Nobody is reading any more. */
    public static final class ClosedPipeException extends IOException {
        private static final long serialVersionUID = 1;
    }

    private static final int FILE_TYPE = 0xf000;
    private static final int PIPE = 0x1000;
    private static final int SOCKET = 0xc000;

    StandardOutput(OutputStream out) {
        super(out);
    }

    @Override
    public void write(int b) throws IOException {
        write(new byte[] {(byte) b}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            // The exception's message is in the user's language, so the type of the stream decides instead.
            int type = (int) Files.getAttribute(Path.of("/dev/stdout"), "unix:mode") & FILE_TYPE;
            throw type == PIPE || type == SOCKET
                    ? new ClosedPipeException()
                    : new IOException("cannot write to standard output: " + e.getMessage(), e);
        }
    }
}
