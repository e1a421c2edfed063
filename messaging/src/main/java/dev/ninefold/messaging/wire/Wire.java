package dev.ninefold.messaging.wire;

import org.jspecify.annotations.Nullable;

/**
 * The bytes of a note: {@code 'N' 'F' version kind}, then its components in order, as {@link java.io.DataOutput} writes
 * them. Stored jobs depend on these bytes, so a change takes a new version, and the old one stays readable.
 */
public final class Wire {
    /** The most packed results in one record. Kafka refuses records of about 1 MiB unless it is told otherwise. */
    public static final int MAX_PAYLOAD = 900_000;

    static final int MAGIC = 'N' << 8 | 'F';
    static final int VERSION = 1;

    static final int WORK = 1;
    static final int QUESTION = 2;
    static final int ANSWER = 3;
    static final int PIECE = 4;
    static final int STOP = 5;
    static final int ACCEPTED = 6;
    static final int RECEIPT = 7;
    static final int CANCELLED = 8;
    static final int FAILED = 9;
    static final int PART_RECEIPT = 10;
    static final int UPLOADING = 11;

    static final int PUZZLES = 1;
    static final int DRAWS = 2;
    static final int PART = 3;

    private Wire() {}

    public static byte[] encode(Note note) {
        return new NoteEncoder().encode(note);
    }

    /** Reads a note that should be of the given type. */
    public static <T extends Note> T decode(byte @Nullable [] bytes, Class<T> type) throws WireException {
        Note note = new NoteDecoder(bytes == null ? new byte[0] : bytes).decode();
        if (!type.isInstance(note)) {
            throw new WireException("a record that belongs on another topic", false);
        }
        return type.cast(note);
    }
}
