package dev.ninefold.solve.internal.constraint;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;

/** For each cell, the cells whose digits differ from its own, as bits. */
public final class PeerSets {
    /** The number of longs in the set of one cell. */
    public final int words;
    /** The sets of all cells, end to end. */
    public final long[] bits;

    /** The cells that share a house. */
    PeerSets(Layout layout) {
        words = Math.ceilDiv(layout.cellCount(), Long.SIZE);
        bits = new long[words * layout.cellCount()];
        for (House house : layout.houses()) {
            int[] cells = house.cells();
            for (int cell : cells) {
                for (int other : cells) {
                    add(cell, other);
                }
            }
        }
    }

    PeerSets(PeerSets original) {
        words = original.words;
        bits = original.bits.clone();
    }

    public boolean sees(int cell, int other) {
        return (bits[cell * words + (other >> 6)] & 1L << other) != 0;
    }

    /** Puts a cell into another's set, and says whether it is new there. */
    boolean add(int cell, int other) {
        if (cell == other || sees(cell, other)) {
            return false;
        }
        bits[cell * words + (other >> 6)] |= 1L << other;
        return true;
    }
}
