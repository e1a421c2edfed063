package dev.ninefold.formats.internal.read.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** A gzip stream that refuses a decompression bomb. */
public final class BoundedGzipStream extends GZIPInputStream {
    /** One puzzle repeated without end shrinks some 300 times; only a run of one byte shrinks 1,000 times. */
    private static final int MAX_RATIO = 500;

    private static final int ALLOWANCE = 8 << 20;

    private long compressedBytes;
    private long expandedBytes;

    public BoundedGzipStream(InputStream zipped, int buffer) throws IOException {
        super(zipped, buffer);
    }

    /** Refuses compressed data, of any kind, that has expanded past the limit. */
    public static void checkExpansion(String what, long packed, long unpacked) throws RefusedInputException {
        if (unpacked > ALLOWANCE + MAX_RATIO * packed) {
            throw new RefusedInputException(what + " expands more than " + MAX_RATIO + " times");
        }
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int read = super.read(target, offset, length);
        expandedBytes += Math.max(0, read);
        checkExpansion("the gzip data", compressedBytes - inf.getRemaining(), expandedBytes);
        return read;
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        compressedBytes += len;
    }
}
