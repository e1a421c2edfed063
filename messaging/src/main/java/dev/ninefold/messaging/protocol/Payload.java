package dev.ninefold.messaging.protocol;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A byte array that is compared by content. It is not copied, so the caller must not change it. */
public final class Payload {
    private final byte[] array;

    public Payload(byte[] array) {
        this.array = array;
    }

    public int size() {
        return array.length;
    }

    public void writeTo(OutputStream out) throws IOException {
        out.write(array);
    }

    public InputStream open() {
        return new ByteArrayInputStream(array);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Payload that && Arrays.equals(array, that.array);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(array);
    }
}
