package dev.ninefold.jobs.packed;

import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.PlainEntries;
import dev.ninefold.formats.record.PlainSolutions;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Packs and unpacks, many at a time, the records of {@link PlainEntries} and {@link PlainSolutions}. Each shares all
 * but its cells with the record before it, so all have the same length and the same flags.
 */
final class PlainRecords {

    private static final int CELLS = PlainEntries.CELLS;
    private static final int GRID_BYTES = Nibbles.packedLength(CELLS);
    private static final int MASK_BYTES = Math.ceilDiv(CELLS, Byte.SIZE);

    /** The flags of the entry and of its grid, which are 0, and its cells. */
    static final int ENTRY_BYTES = 2 + GRID_BYTES;

    /** {@link Packing#SOLVED}, which cells are given, and the solution. */
    static final int RESULT_BYTES = 1 + MASK_BYTES + GRID_BYTES;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final long EACH_BYTE = 0x0101_0101_0101_0101L;

    private PlainRecords() {}

    static byte[] packAfterFirst(PlainEntries entries) {
        byte[] records = new byte[ENTRY_BYTES * (entries.size() - 1)];
        for (int at = 0, from = CELLS; at < records.length; at += ENTRY_BYTES, from += CELLS) {
            Nibbles.pack(entries.cells(), from, CELLS, records, at + 2);
        }
        return records;
    }

    static byte[] packAfterFirst(PlainSolutions results) {
        byte[] records = new byte[RESULT_BYTES * (results.size() - 1)];
        for (int at = 0, from = CELLS; at < records.length; at += RESULT_BYTES, from += CELLS) {
            records[at] = Packing.SOLVED;
            packMask(results.entries().cells(), from, records, at + 1);
            Nibbles.pack(results.cells(), from, CELLS, records, at + 1 + MASK_BYTES);
        }
        return records;
    }

    /** Adding 15 to a digit carries into bit 4, and the product gathers that bit of eight bytes in its top one. */
    private static void packMask(byte[] puzzles, int from, byte[] records, int at) {
        for (int i = 0; i < MASK_BYTES - 1; i++) {
            long given = ((long) LONGS.get(puzzles, from + Byte.SIZE * i) + 15 * EACH_BYTE) >>> 4 & EACH_BYTE;
            records[at + i] = (byte) ((given * 0x0102_0408_1020_4080L) >>> 56);
        }
        records[at + MASK_BYTES - 1] = (byte) Integer.signum(puzzles[from + CELLS - 1]);
    }

    /** The product copies a mask to each byte, which keeps its own bit of it, and then becomes 15 or 0. */
    private static void keepGivens(byte[] records, int at, byte[] solutions, byte[] puzzles, int to) {
        for (int i = 0; i < MASK_BYTES - 1; i++) {
            long bits = (records[at + i] & 0xff) * EACH_BYTE & 0x8040_2010_0804_0201L;
            long kept = 15 * ((bits + 0x7f * EACH_BYTE) >>> 7 & EACH_BYTE);
            LONGS.set(puzzles, to + Byte.SIZE * i, (long) LONGS.get(solutions, to + Byte.SIZE * i) & kept);
        }
        puzzles[to + CELLS - 1] = (byte) (solutions[to + CELLS - 1] * (records[at + MASK_BYTES - 1] & 1));
    }

    /** How many whole entries of this kind have arrived and come next. */
    static int entriesAtHand(PackedInput in) {
        int count = 0;
        byte[] bytes = in.bytes();
        for (int at = in.position();
                at + ENTRY_BYTES <= in.limit() && (bytes[at] | bytes[at + 1]) == 0;
                at += ENTRY_BYTES) {
            count++;
        }
        return count;
    }

    static int resultsAtHand(PackedInput in) {
        int count = 0;
        for (int at = in.position();
                at + RESULT_BYTES <= in.limit() && in.bytes()[at] == Packing.SOLVED;
                at += RESULT_BYTES) {
            count++;
        }
        return count;
    }

    /** Reads so many that are at hand, the first of which has that number and line. */
    static PlainEntries readEntries(PackedInput in, int count, long index, long line, Notes notes) throws IOException {
        byte[] puzzles = unpack(in.bytes(), in.position() + 2, ENTRY_BYTES, count);
        in.skip(ENTRY_BYTES * count);
        return new PlainEntries(index, line, notes, puzzles);
    }

    static PlainSolutions readResults(PackedInput in, int count, long index, long line, Notes notes)
            throws IOException {
        byte[] solutions = unpack(in.bytes(), in.position() + 1 + MASK_BYTES, RESULT_BYTES, count);
        byte[] puzzles = new byte[solutions.length];
        for (int i = 0; i < count; i++) {
            keepGivens(in.bytes(), in.position() + i * RESULT_BYTES + 1, solutions, puzzles, i * CELLS);
        }
        in.skip(RESULT_BYTES * count);
        return new PlainSolutions(new PlainEntries(index, line, notes, puzzles), solutions);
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
