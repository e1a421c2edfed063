package dev.ninefold.jobs.packed;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Packs digits two to a byte and back, in place and eight at a time.
 *
 * <pre>
 * 0a 0b 0c 0d 0e 0f 0g 0h   00 ab 00 cd 00 ef 00 gh   00 00 ab cd 00 00 ef gh   ab cd ef gh
 * </pre>
 */
final class Nibbles {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

    private Nibbles() {}

    /** An array for so many digits, with room to work in whole words. */
    static byte[] newBuffer(int digits) {
        return new byte[Math.ceilDiv(digits, Long.BYTES) * Long.BYTES];
    }

    static int packedLength(int digits) {
        return (digits + 1) / 2;
    }

    static void pack(byte[] buffer) {
        for (int at = 0; at < buffer.length; at += Long.BYTES) {
            long word = (long) LONGS.get(buffer, at);
            word = (word | (word >>> 4)) & 0x00ff00ff00ff00ffL;
            word = (word | (word >>> 8)) & 0x0000ffff0000ffffL;
            INTS.set(buffer, at / 2, (int) (word | (word >>> 16)));
        }
    }

    static void unpack(byte[] buffer) {
        for (int at = buffer.length - Long.BYTES; at >= 0; at -= Long.BYTES) {
            long word = Integer.toUnsignedLong((int) INTS.get(buffer, at / 2));
            word = (word | (word << 16)) & 0x0000ffff0000ffffL;
            word = (word | (word << 8)) & 0x00ff00ff00ff00ffL;
            LONGS.set(buffer, at, (word | (word << 4)) & 0x0f0f0f0f0f0f0f0fL);
        }
    }
}
