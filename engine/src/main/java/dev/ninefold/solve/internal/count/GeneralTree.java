package dev.ninefold.solve.internal.count;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.solve.internal.backtrack.FixpointPropagation;
import dev.ninefold.solve.internal.cdcl.HouseTables;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The tree of a puzzle on any layout. A position is each cell's candidates, settled by naked and hidden singles and by
 * any rules.
 */
final class GeneralTree implements SearchTree {
    private static final class Tables {
        final HouseTables houses;
        final int[][] peers;

        Tables(Layout layout) {
            houses = new HouseTables(layout);
            peers = new int[layout.cellCount()][];
            Arrays.setAll(peers, layout::peers);
        }
    }

    private final HouseTables houses;
    private final int[][] peers;
    private final int[][] positions;

    /** Cells that are down to one candidate, which their peers have yet to lose. */
    private final int[] singles;

    /** The bases of the houses that have lost a candidate since they were last searched for hidden singles. */
    private final int[] changed;

    private final boolean[] isChanged;
    private final @Nullable FixpointPropagation rules;

    private int singleCount;
    private int changedCount;

    GeneralTree(Layout layout) {
        Tables tables = layout.base().tables(Tables.class, Tables::new);
        houses = tables.houses;
        peers = tables.peers;
        rules = layout.hasRules()
                ? new FixpointPropagation(new ConstraintModel(layout, ActiveRule.of(layout)), houses.cells)
                : null;
        positions = new int[houses.cellCount + 1][0];
        singles = new int[houses.cellCount];
        changed = new int[houses.cells.length];
        isChanged = new boolean[houses.cells.length];
    }

    @Override
    public boolean load(Grid puzzle) {
        int[] masks = position(0);
        if (rules != null) {
            return rules.load(masks, puzzle);
        }
        boolean alive = true;
        for (int cell = 0; cell < masks.length && alive; cell++) {
            alive = narrow(masks, cell, puzzle.allowed(cell));
        }
        return settle(masks, alive);
    }

    /** The first of the cells with the fewest candidates. */
    @Override
    public int choose(int depth) {
        int[] masks = positions[depth];
        int best = SOLVED;
        int fewest = Integer.MAX_VALUE;
        for (int cell = 0; cell < houses.cellCount && fewest > 2; cell++) {
            int count = Integer.bitCount(masks[cell]);
            if (count > 1 && count < fewest) {
                best = cell;
                fewest = count;
            }
        }
        return best;
    }

    @Override
    public int candidates(int depth, int cell) {
        return positions[depth][cell];
    }

    @Override
    public boolean descend(int depth, int cell, int digit) {
        int[] masks = position(depth + 1);
        System.arraycopy(positions[depth], 0, masks, 0, masks.length);
        return rules == null ? settle(masks, narrow(masks, cell, 1 << digit)) : rules.narrow(masks, cell, 1 << digit);
    }

    @Override
    public void describe(int depth, long[] places) {
        int[] masks = positions[depth];
        int width = places.length / houses.size;
        Arrays.fill(places, 0);
        for (int cell = 0; cell < masks.length; cell++) {
            for (int mask = isSingle(masks[cell]) ? 0 : masks[cell]; mask != 0; mask &= mask - 1) {
                places[width * Integer.numberOfTrailingZeros(mask) + (cell >> 6)] |= 1L << cell;
            }
        }
    }

    private int[] position(int depth) {
        if (positions[depth].length == 0) {
            positions[depth] = rules == null ? new int[houses.cellCount] : rules.newPosition();
        }
        return positions[depth];
    }

    /** Works off both lists, and leaves them empty even after a contradiction. */
    private boolean settle(int[] masks, boolean alive) {
        while (singleCount + changedCount > 0) {
            if (singleCount > 0) {
                int cell = singles[--singleCount];
                alive = alive && clearPeers(masks, cell);
            } else {
                int base = changed[--changedCount];
                isChanged[base] = false;
                alive = alive && placeHidden(masks, base);
            }
        }
        return alive;
    }

    private boolean clearPeers(int[] masks, int cell) {
        int digit = masks[cell];
        for (int peer : peers[cell]) {
            if ((masks[peer] & digit) != 0 && !narrow(masks, peer, masks[peer] ^ digit)) {
                return false;
            }
        }
        return true;
    }

    private boolean placeHidden(int[] masks, int base) {
        int once = 0;
        int twice = 0;
        int placed = 0;
        for (int i = base; i < base + houses.size; i++) {
            int mask = masks[houses.cells[i]];
            twice |= once & mask;
            once |= mask;
            placed |= isSingle(mask) ? mask : 0;
        }
        int hidden = once & ~twice & ~placed;
        for (int i = base; hidden != 0; i++) {
            int own = masks[houses.cells[i]] & hidden;
            if (own != 0 && !(isSingle(own) && narrow(masks, houses.cells[i], own))) {
                return false;
            }
            hidden ^= own;
        }
        return Integer.bitCount(once) == houses.size;
    }

    private boolean narrow(int[] masks, int cell, int mask) {
        if (mask == 0) {
            return false;
        }
        masks[cell] = mask;
        if (isSingle(mask)) {
            singles[singleCount++] = cell;
        }
        for (int membership : houses.memberships[cell]) {
            int base = HouseTables.base(membership);
            if (!isChanged[base]) {
                isChanged[base] = true;
                changed[changedCount++] = base;
            }
        }
        return true;
    }

    private static boolean isSingle(int mask) {
        return (mask & (mask - 1)) == 0;
    }
}
