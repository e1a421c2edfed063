package dev.ninefold.messaging.wire;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One version of the records' bytes: {@code 'N' 'F' version kind}, and then what {@link CodecFactory} makes of the
 * value.
 */
public final class WireFormat {
    private static final int MAGIC = 'N' << 8 | 'F';

    private final int version;
    private final Map<Class<?>, Integer> kinds = new HashMap<>();
    private final Map<Integer, Codec<?>> codecs = new HashMap<>();

    public WireFormat(int version, Map<Integer, Class<?>> types) {
        this.version = version;
        types.forEach((kind, type) -> {
            kinds.put(type, kind);
            codecs.put(kind, CodecFactory.of(type));
        });
    }

    public byte[] encode(Object value) {
        int kind = Objects.requireNonNull(kinds.get(value.getClass()));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (DataOutputStream out = new DataOutputStream(bytes)) {
            out.writeShort(MAGIC);
            out.writeByte(version);
            out.writeByte(kind);
            Objects.requireNonNull(codecs.get(kind)).write(out, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Reads a value that should be of the given type. */
    public <T> T decode(byte @Nullable [] bytes, Class<T> type) throws WireException {
        Object value;
        try {
            value = read(new DataInputStream(new ByteArrayInputStream(bytes == null ? new byte[0] : bytes)));
        } catch (WireException e) {
            throw e;
        } catch (EOFException e) {
            throw new WireException("a record that is cut short", false);
        } catch (IOException | IllegalArgumentException e) {
            throw new WireException("a damaged record (" + e.getMessage() + ")", false);
        }
        if (!type.isInstance(value)) {
            throw new WireException("a record that belongs elsewhere", false);
        }
        return type.cast(value);
    }

    private Object read(DataInputStream in) throws IOException {
        if (in.readUnsignedShort() != MAGIC) {
            throw new WireException("a record that is not Ninefold's", false);
        }
        int found = in.readUnsignedByte();
        if (found != version) {
            throw new WireException(
                    "a record of format version " + found + ", where this Ninefold reads " + version, found > version);
        }
        Codec<?> codec = codecs.get(in.readUnsignedByte());
        if (codec == null) {
            throw new WireException("a record of an unknown kind", false);
        }
        return codec.read(in);
    }
}
