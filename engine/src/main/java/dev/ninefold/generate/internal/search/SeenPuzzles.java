package dev.ninefold.generate.internal.search;

import dev.ninefold.generate.Generator;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Rule;

/**
 * The puzzles that a series has given, at eight bytes each. Two that share a fingerprint by chance cost the series a
 * puzzle, and do no other harm.
 */
public final class SeenPuzzles {
    private static final long FREE = 0;

    /** Open addressing. It fills up to 31 slots in 32, so that {@link Generator#LONGEST_REMEMBERED} fit in 8 MB. */
    private long[] slots = new long[32];

    private int size;

    public int size() {
        return size;
    }

    /** Returns whether the puzzle is new. */
    public boolean add(Grid puzzle) {
        if (size == slots.length - slots.length / 32) {
            long[] old = slots;
            slots = new long[2 * old.length];
            for (long fingerprint : old) {
                if (fingerprint != FREE) {
                    slots[slotOf(fingerprint)] = fingerprint;
                }
            }
        }
        long fingerprint = fingerprint(puzzle);
        int slot = slotOf(fingerprint);
        boolean isNew = slots[slot] == FREE;
        slots[slot] = fingerprint;
        size += isNew ? 1 : 0;
        return isNew;
    }

    private int slotOf(long fingerprint) {
        int slot = Long.hashCode(fingerprint) & (slots.length - 1);
        while (slots[slot] != FREE && slots[slot] != fingerprint) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private static long fingerprint(Grid puzzle) {
        long hash = (puzzle + " " + puzzle.layout().shape().regions()
                        + Rule.toText(puzzle.layout().rules()))
                .chars()
                .asLongStream()
                .reduce(0, (sofar, symbol) -> Long.rotateLeft((sofar ^ symbol) * 0x9E3779B97F4A7C15L, 29));
        return hash == FREE ? 1 : hash;
    }
}
