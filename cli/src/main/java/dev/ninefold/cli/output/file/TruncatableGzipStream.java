package dev.ninefold.cli.output.file;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.GZIPOutputStream;

/** Gzip that can be cut at chosen places, and made valid again there (RFC 1951 and 1952). */
final class TruncatableGzipStream extends GZIPOutputStream {
    private static final byte[] EMPTY_LAST_BLOCK = {3, 0};

    TruncatableGzipStream(OutputStream out) throws IOException {
        super(out, 1 << 16, true);
    }

    /** Does not flush the compressor, so that the bytes do not depend on when results were slow to come. */
    @Override
    public void flush() throws IOException {
        out.flush();
    }

    /** Writes out all that it has been given, and returns the bytes that would end the stream here. */
    byte[] sync() throws IOException {
        super.flush();
        return ByteBuffer.allocate(EMPTY_LAST_BLOCK.length + 2 * Integer.BYTES)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(EMPTY_LAST_BLOCK)
                .putInt((int) crc.getValue())
                .putInt((int) def.getBytesRead())
                .array();
    }

    /** A whole stream. Appended to another, it is read as the continuation. */
    static byte[] compress(byte[] bytes) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream gzip = new GZIPOutputStream(packed)) {
            gzip.write(bytes);
        }
        return packed.toByteArray();
    }
}
