package dev.ninefold.jobs.packed;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads the numbers and strings of a packed stream. Most of a result's bytes are field names that every result has, so
 * short strings are cached, and are neither decoded nor hashed a second time.
 */
final class PackedInput {
    private static final int BUFFER_BYTES = 1 << 14;

    /** A long stream gets a larger buffer, since plain records are read a buffer at a time. */
    private static final int LARGEST_BUFFER = 1 << 17;

    private static final int LONGEST_CACHED = 48;
    private static final int SLOT_BITS = 8;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record CachedString(byte[] bytes, String text) {}

    private final InputStream source;
    private final ByteBuffer buffer;
    private final @Nullable CachedString[] cache = new CachedString[1 << SLOT_BITS];

    PackedInput(InputStream source) throws IOException {
        this.source = source;
        buffer = ByteBuffer.allocate(Math.clamp(source.available(), BUFFER_BYTES, LARGEST_BUFFER))
                .limit(0);
    }

    boolean isReady() throws IOException {
        return buffer.hasRemaining() || source.available() > 0;
    }

    /** The buffer, once it holds so many unread bytes. They must fit in it. */
    ByteBuffer next(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            refill(bytes);
        }
        return buffer;
    }

    /** The buffer's array. The unread bytes are from {@link #position} to {@link #limit}. */
    byte[] bytes() {
        return buffer.array();
    }

    int position() {
        return buffer.position();
    }

    int limit() {
        return buffer.limit();
    }

    /** Passes over bytes that the buffer holds. */
    void skip(int bytes) {
        buffer.position(buffer.position() + bytes);
    }

    private void refill(int bytes) throws IOException {
        buffer.compact();
        while (buffer.position() < bytes) {
            int count = source.read(buffer.array(), buffer.position(), buffer.remaining());
            if (count < 0) {
                buffer.flip();
                throw new EOFException();
            }
            buffer.position(buffer.position() + count);
        }
        buffer.flip();
    }

    int readUnsignedByte() throws IOException {
        return Byte.toUnsignedInt(next(1).get());
    }

    int readUnsignedShort() throws IOException {
        return Short.toUnsignedInt(next(Short.BYTES).getShort());
    }

    int readInt() throws IOException {
        return next(Integer.BYTES).getInt();
    }

    long readLong() throws IOException {
        return next(Long.BYTES).getLong();
    }

    String readString(int length) throws IOException {
        if (length == 0) {
            return "";
        } else if (length > LONGEST_CACHED) {
            return readLongString(length);
        }
        byte[] bytes = next(length).array();
        int start = buffer.position();
        int end = start + length;
        buffer.position(end);
        int sample = length ^ (bytes[start] << 8) ^ (bytes[start + length / 2] << 16) ^ (bytes[end - 1] << 24);
        int slot = (sample * 0x9e3779b1) >>> (Integer.SIZE - SLOT_BITS);
        CachedString known = cache[slot];
        if (known == null || !Arrays.equals(known.bytes(), 0, known.bytes().length, bytes, start, end)) {
            known = new CachedString(
                    Arrays.copyOfRange(bytes, start, end), new String(bytes, start, length, StandardCharsets.UTF_8));
            cache[slot] = known;
        }
        return known.text();
    }

    /** Allocates memory as the bytes arrive, so that a false length cannot exhaust the heap. */
    private String readLongString(int length) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(Math.min(length, BUFFER_BYTES));
        while (bytes.size() < length) {
            int count = Math.min(length - bytes.size(), next(1).remaining());
            bytes.write(buffer.array(), buffer.position(), count);
            buffer.position(buffer.position() + count);
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }
}
