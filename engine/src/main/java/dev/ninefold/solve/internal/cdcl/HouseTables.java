package dev.ninefold.solve.internal.cdcl;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.IntList;
import java.util.ArrayList;
import java.util.List;

/**
 * A layout's full houses, those that hold every digit, as flat tables. Each has a run of {@code size} indexes from its
 * <i>base</i>: {@code base + position} names one of its cells, and {@code base + digit} one of its digits.
 */
public final class HouseTables {
    public final int size;
    public final int cellCount;
    /** The cell at each {@code base + position}. */
    public final int[] cells;
    /** For each cell, its <i>membership</i> of each of its houses: {@code base << 5 | position}. */
    public final int[][] memberships;
    /** For each cell, the peers that share no full house with it. */
    final int[][] otherPeers;

    public HouseTables(Layout layout) {
        size = layout.size();
        cellCount = layout.cellCount();
        List<int[]> full = new ArrayList<>();
        for (House house : layout.fullHouses()) {
            full.add(house.cells());
        }
        full.addAll(ImpliedHouses.of(layout));
        cells = new int[full.size() * size];
        memberships = new int[cellCount][0];
        for (int i = 0; i < cells.length; i++) {
            int position = i % size;
            cells[i] = full.get(i / size)[position];
            memberships[cells[i]] = IntList.appended(memberships[cells[i]], (i - position) << 5 | position);
        }
        otherPeers = new int[cellCount][0];
        for (int cell = 0; cell < cellCount; cell++) {
            boolean[] housemate = new boolean[cellCount];
            for (int membership : memberships[cell]) {
                for (int position = 0; position < size; position++) {
                    housemate[cells[base(membership) + position]] = true;
                }
            }
            for (int peer : layout.peers(cell)) {
                if (!housemate[peer]) {
                    otherPeers[cell] = IntList.appended(otherPeers[cell], peer);
                }
            }
        }
    }

    public static int base(int membership) {
        return membership >> 5;
    }

    /** The position of a membership, as a bit. */
    static int bit(int membership) {
        return 1 << membership;
    }
}
