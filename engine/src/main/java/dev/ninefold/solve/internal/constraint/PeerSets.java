package dev.ninefold.solve.internal.constraint;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import java.util.Arrays;
import java.util.BitSet;

/** For each cell, the cells whose digits differ from its own, as bits. */
public final class PeerSets {
    /** The number of longs in the set of one cell. */
    public final int words;
    /** The sets of all cells, end to end. */
    private final long[] bits;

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

    /** One word of the set of cells that see each of some cells whose mask has a digit, counted from 0. */
    public long common(int[] cells, int[] masks, int digit, int word) {
        long common = -1;
        for (int i = 0; i < cells.length; i++) {
            common &= bits[cells[i] * words + word] | ((masks[i] >> digit & 1) - 1L);
        }
        return common;
    }

    int[] list(int cell) {
        return BitSet.valueOf(Arrays.copyOfRange(bits, cell * words, (cell + 1) * words)).stream()
                .toArray();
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
