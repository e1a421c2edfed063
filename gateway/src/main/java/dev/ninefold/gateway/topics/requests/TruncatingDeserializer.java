package dev.ninefold.gateway.topics.requests;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.serialization.Deserializer;
import org.jspecify.annotations.Nullable;

/** Copies at most {@code limit + 1} bytes of a key or a value, which is enough to show that it is over the limit. */
record TruncatingDeserializer(int limit) implements Deserializer<byte[]> {
    @Override
    public byte @Nullable [] deserialize(String topic, Headers headers, @Nullable ByteBuffer data) {
        if (data == null) {
            return null;
        }
        byte[] start = new byte[Math.min(data.remaining(), limit + 1)];
        data.get(data.position(), start);
        return start;
    }

    @Override
    public byte @Nullable [] deserialize(String topic, byte @Nullable [] data) {
        return data == null ? null : Arrays.copyOf(data, Math.min(data.length, limit + 1));
    }
}
