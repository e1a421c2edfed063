package dev.ninefold.messaging.wire;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/** Writes and reads values of one type, with the conventions of {@link java.io.DataOutput}. */
public record Codec<T>(Class<T> type, Encoder<T> encoder, Decoder<T> decoder) {
    /** The writing half. */
    public interface Encoder<T> {
        void write(DataOutputStream out, T value) throws IOException;
    }

    /** The reading half. */
    public interface Decoder<T> {
        T read(DataInputStream in) throws IOException;
    }

    public void write(DataOutputStream out, Object value) throws IOException {
        encoder.write(out, type.cast(value));
    }

    public T read(DataInputStream in) throws IOException {
        return decoder.read(in);
    }
}
