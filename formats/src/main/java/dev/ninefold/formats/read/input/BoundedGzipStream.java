package dev.ninefold.formats.read.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** A gzip stream that refuses to expand beyond reason. */
public final class BoundedGzipStream extends GZIPInputStream {
    /** One puzzle repeated without end shrinks some 300 times; only a run of one byte shrinks 1,000 times. */
    private static final int MAX_RATIO = 500;

    private static final int ALLOWANCE = 8 << 20;

    private long taken;
    private long given;

    public BoundedGzipStream(InputStream zipped, int buffer) throws IOException {
        super(zipped, buffer);
    }

    /** The limit for anything compressed. */
    public static void requireModest(String what, long packed, long unpacked) throws RefusedInputException {
        if (unpacked > ALLOWANCE + MAX_RATIO * packed) {
            throw new RefusedInputException(what + " expands more than " + MAX_RATIO + " times");
        }
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int read = super.read(target, offset, length);
        given += Math.max(0, read);
        requireModest("the gzip data", taken - inf.getRemaining(), given);
        return read;
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        taken += len;
    }
}
