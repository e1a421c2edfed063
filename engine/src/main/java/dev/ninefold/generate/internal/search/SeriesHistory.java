package dev.ninefold.generate.internal.search;

import dev.ninefold.generate.Generator;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Rule;

/**
 * The puzzles that a series has given, at eight bytes each. Two that share a hash by chance cost the series a
 * puzzle, and do no other harm.
 */
public final class SeriesHistory {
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
            for (long hash : old) {
                if (hash != FREE) {
                    slots[slotOf(hash)] = hash;
                }
            }
        }
        long hash = hashOf(puzzle);
        int slot = slotOf(hash);
        boolean isNew = slots[slot] == FREE;
        slots[slot] = hash;
        size += isNew ? 1 : 0;
        return isNew;
    }

    private int slotOf(long hash) {
        int slot = Long.hashCode(hash) & (slots.length - 1);
        while (slots[slot] != FREE && slots[slot] != hash) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private static long hashOf(Grid puzzle) {
        long hash = (puzzle + " " + puzzle.layout().shape().regions()
                        + Rule.toText(puzzle.layout().rules()))
                .chars()
                .asLongStream()
                .reduce(0, (sofar, symbol) -> Long.rotateLeft((sofar ^ symbol) * 0x9E3779B97F4A7C15L, 29));
        return hash == FREE ? 1 : hash;
    }
}
