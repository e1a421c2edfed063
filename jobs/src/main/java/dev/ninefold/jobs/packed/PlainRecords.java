package dev.ninefold.jobs.packed;

import dev.ninefold.formats.record.PlainEntries;
import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.solve.Status;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Packs and unpacks, many at a time, the records of {@link PlainEntries} and {@link PlainSolutions}. Each shares all but
 * its cells with the record before it, so all have the same length and the same flags.
 */
final class PlainRecords {

    private static final int CELLS = PlainEntries.CELLS;
    private static final int GRID_BYTES = Nibbles.packedLength(CELLS);

    /** The flags of the entry and of its grid, which are 0, and its cells. */
    static final int ENTRY_BYTES = 2 + GRID_BYTES;

    /** After the entry: the result's flags, its status, the flags of its grid, and its cells. */
    static final int RESULT_BYTES = ENTRY_BYTES + 3 + GRID_BYTES;

    private static final byte UNIQUE = (byte) (Packing.STATUSES.indexOf(Status.UNIQUE) + 1);

    private PlainRecords() {}

    /** The records of all puzzles but the first: as results if there are solutions, and otherwise as entries. */
    static byte[] packAfterFirst(byte[] puzzles, byte @Nullable [] solutions) {
        int each = solutions == null ? ENTRY_BYTES : RESULT_BYTES;
        byte[] records = new byte[each * (puzzles.length / CELLS - 1)];
        for (int at = 0, from = CELLS; at < records.length; at += each, from += CELLS) {
            Nibbles.pack(puzzles, from, CELLS, records, at + 2);
            if (solutions != null) {
                records[at + ENTRY_BYTES] = Packing.RESULT_ANSWER;
                records[at + ENTRY_BYTES + 1] = UNIQUE;
                Nibbles.pack(solutions, from, CELLS, records, at + ENTRY_BYTES + 3);
            }
        }
        return records;
    }

    /** How many whole records of this kind have arrived and come next. */
    static int countIn(PackedInput in, int each) throws IOException {
        ByteBuffer buffer = in.next(0);
        byte[] bytes = in.bytes();
        int at = buffer.position();
        while (at + each <= buffer.limit()
                && (bytes[at] | bytes[at + 1]) == 0
                && (each == ENTRY_BYTES || isUniqueAnswer(bytes, at + ENTRY_BYTES))) {
            at += each;
        }
        return (at - buffer.position()) / each;
    }

    private static boolean isUniqueAnswer(byte[] bytes, int at) {
        return bytes[at] == Packing.RESULT_ANSWER && bytes[at + 1] == UNIQUE && bytes[at + 2] == 0;
    }

    /** The puzzles of the next records, which stay unread. */
    static byte[] puzzlesIn(PackedInput in, int each, int count) throws IOException {
        return unpack(in.bytes(), in.next(0).position() + 2, each, count);
    }

    static byte[] solutionsIn(PackedInput in, int count) throws IOException {
        return unpack(in.bytes(), in.next(0).position() + ENTRY_BYTES + 3, RESULT_BYTES, count);
    }

    private static byte[] unpack(byte[] records, int first, int each, int count) throws IOException {
        byte[] cells = new byte[CELLS * count];
        boolean sound = true;
        for (int i = 0; i < count; i++) {
            sound &= Nibbles.unpack(records, first + i * each, cells, i * CELLS, CELLS);
        }
        Packing.require(sound, "a digit is outside 0 to 9");
        return cells;
    }
}
