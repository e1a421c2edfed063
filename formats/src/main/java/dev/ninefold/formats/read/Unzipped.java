package dev.ninefold.formats.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.zip.GZIPInputStream;

/** A gzip stream that refuses to expand beyond reason. */
final class Unzipped extends GZIPInputStream {
    /** One puzzle repeated without end shrinks some 300 times; only a run of one byte shrinks 1,000 times. */
    private static final int MAX_RATIO = 500;

    private static final int ALLOWANCE = 8 << 20;

    private long taken;
    private long given;

    Unzipped(InputStream zipped, int buffer) throws IOException {
        super(zipped, buffer);
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int read = super.read(target, offset, length);
        given += Math.max(0, read);
        if (given > ALLOWANCE + MAX_RATIO * (taken - inf.getRemaining())) {
            throw new UnreadableInputException("the gzip data expands more than " + MAX_RATIO + " times");
        }
        return read;
    }

    @Override
    protected void fill() throws IOException {
        super.fill();
        taken += len;
    }
}
