package dev.ninefold.jobs.run;

import dev.ninefold.grid.Grid;
import dev.ninefold.symmetry.Fingerprint;

/** Puzzles, each known by its {@link Fingerprint}. One takes 11 to 16 bytes, and 27 while the table grows. */
public final class SeenPuzzleSet {

    public static final int MOST_BYTES_EACH = 27;

    /** Open addressing, with 0 for a free slot. */
    private long[] slots = new long[16];

    private int size;

    public int size() {
        return size;
    }

    int slotCount() {
        return slots.length;
    }

    public void add(Grid puzzle) {
        add(Fingerprint.of(puzzle));
    }

    boolean contains(long fingerprint) {
        return slots[slotOf(fingerprint)] != 0;
    }

    void add(long fingerprint) {
        int slot = slotOf(fingerprint);
        size += slots[slot] == 0 ? 1 : 0;
        slots[slot] = fingerprint | 1;
        if (4L * size > 3L * slots.length) {
            long[] old = slots;
            slots = new long[old.length + old.length / 2];
            for (long kept : old) {
                if (kept != 0) {
                    slots[slotOf(kept)] = kept;
                }
            }
        }
    }

    private int slotOf(long fingerprint) {
        int slot = (int) Long.remainderUnsigned(fingerprint >>> 1, slots.length);
        while (slots[slot] != 0 && slots[slot] != (fingerprint | 1)) {
            slot = slot + 1 == slots.length ? 0 : slot + 1;
        }
        return slot;
    }
}
