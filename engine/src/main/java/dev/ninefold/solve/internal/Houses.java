package dev.ninefold.solve.internal;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.Ints;
import java.util.ArrayList;
import java.util.List;

/**
 * A layout's full houses, those that hold every digit, as flat tables. Each has a run of {@code size} indexes from its
 * <i>base</i>: {@code base + position} names one of its cells, and {@code base + digit} one of its digits.
 */
final class Houses {
    final int size;
    final int cellCount;
    /** The cell at each {@code base + position}. */
    final int[] cells;
    /** For each cell, {@code base << 5 | position} in each of its houses. */
    final int[][] seats;
    /** For each cell, the peers that share no full house with it. */
    final int[][] otherPeers;

    Houses(Layout layout) {
        size = layout.size();
        cellCount = layout.cellCount();
        List<int[]> full = new ArrayList<>();
        for (House house : layout.fullHouses()) {
 full.add(house.cells());
 }
        full.addAll(Leftovers.of(layout));
        cells = new int[full.size() * size];
        seats = new int[cellCount][0];
        for (int i = 0; i < cells.length; i++) {
            int position = i % size;
            cells[i] = full.get(i / size)[position];
            seats[cells[i]] = Ints.appended(seats[cells[i]], (i - position) << 5 | position);
        }
        otherPeers = new int[cellCount][0];
        for (int cell = 0; cell < cellCount; cell++) {
            boolean[] housemate = new boolean[cellCount];
            for (int seat : seats[cell]) {
                for (int position = 0; position < size; position++) {
                    housemate[cells[base(seat) + position]] = true;
                }
            }
            for (int peer : layout.peers(cell)) {
                if (!housemate[peer]) {
                    otherPeers[cell] = Ints.appended(otherPeers[cell], peer);
                }
            }
        }
    }

    static int base(int seat) {
        return seat >> 5;
    }

    /** A seat's position as a bit. */
    static int bit(int seat) {
        return 1 << seat;
    }
}
