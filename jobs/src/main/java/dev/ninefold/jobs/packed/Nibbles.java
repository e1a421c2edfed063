package dev.ninefold.jobs.packed;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Packs digits two to a byte and back, eight at a time.
 *
 * <pre>
 * 0a 0b 0c 0d 0e 0f 0g 0h   00 ab 00 cd 00 ef 00 gh   00 00 ab cd 00 00 ef gh   ab cd ef gh
 * </pre>
 */
final class Nibbles {
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.BIG_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

    private Nibbles() {}

    static int packedLength(int digits) {
        return (digits + 1) / 2;
    }

    static void pack(byte[] digits, int from, int count, byte[] packed, int at) {
        int done = 0;
        for (; done + Long.BYTES <= count; done += Long.BYTES) {
            long word = (long) LONGS.get(digits, from + done);
            word = (word | (word >>> 4)) & 0x00ff00ff00ff00ffL;
            word = (word | (word >>> 8)) & 0x0000ffff0000ffffL;
            INTS.set(packed, at + (done >> 1), (int) (word | (word >>> 16)));
        }
        for (; done < count; done += 2) {
            packed[at + (done >> 1)] =
                    (byte) (digits[from + done] << 4 | (done + 1 < count ? digits[from + done + 1] : 0));
        }
    }

    /** Returns whether no digit is above 9. */
    static boolean unpack(byte[] packed, int from, byte[] digits, int at, int count) {
        // Adding 6 to a digit above 9 carries into bit 4.
        long sums = 0;
        int done = 0;
        for (; done + Long.BYTES <= count; done += Long.BYTES) {
            long word = Integer.toUnsignedLong((int) INTS.get(packed, from + (done >> 1)));
            word = (word | (word << 16)) & 0x0000ffff0000ffffL;
            word = (word | (word << 8)) & 0x00ff00ff00ff00ffL;
            word = (word | (word << 4)) & 0x0f0f0f0f0f0f0f0fL;
            LONGS.set(digits, at + done, word);
            sums |= word + 0x0606060606060606L;
        }
        for (; done < count; done++) {
            digits[at + done] = (byte) (packed[from + (done >> 1)] >> (done % 2 == 0 ? 4 : 0) & 15);
            sums |= digits[at + done] + 6;
        }
        return (sums & 0x1010101010101010L) == 0;
    }
}
