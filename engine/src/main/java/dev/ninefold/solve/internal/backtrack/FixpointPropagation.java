package dev.ninefold.solve.internal.backtrack;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import dev.ninefold.solve.internal.constraint.Propagator;
import java.util.Arrays;

/**
 * Narrows a <i>position</i>, which is one mask of candidates for each cell, until no house and no rule has more to say.
 * After the masks, a position has a summary of what each propagator last found. Nothing else is kept between calls, so
 * a search goes back by keeping a copy of the position.
 *
 * <p>Houses and propagators are numbered in one row, the houses first. A bit for each says that one of its cells has
 * changed since it last ran.
 */
public final class FixpointPropagation {
    /** Bounds the size of a position. Further propagators do without a summary. */
    private static final int MOST_SUMMARIES = 1024;

    private final ConstraintModel model;
    private final int size;
    private final int cellCount;
    /** The cells of each full house, end to end. */
    private final int[] houseCells;

    private final int houseCount;
    private final Propagator[] propagators;
    private final OpenCells open;
    /** For each cell, as many longs as {@link #waiting} has, with the bits of its houses and propagators. */
    private final long[] watchers;

    private final long[] waiting;
    /** Cells that are down to one candidate, which their peers have yet to lose. */
    private final int[] singles;

    private final int[] losers;
    private final int[] masks;
    private int singleCount;

    /** For the propagators that the model has now. */
    public FixpointPropagation(ConstraintModel model, int[] houseCells) {
        this.model = model;
        this.houseCells = houseCells;
        size = model.layout.size();
        houseCount = houseCells.length / size;
        propagators = model.propagators.toArray(new Propagator[0]);
        cellCount = model.allowed.length;
        open = new OpenCells(propagators, cellCount);
        waiting = new long[Math.ceilDiv(houseCount + propagators.length, Long.SIZE)];
        watchers = new long[cellCount * waiting.length];
        singles = new int[cellCount + 1];
        losers = new int[cellCount];
        for (int house = 0; house < houseCount; house++) {
            for (int i = house * size; i < (house + 1) * size; i++) {
                watch(houseCells[i], house);
            }
        }
        int longest = 0;
        for (int i = 0; i < propagators.length; i++) {
            longest = Math.max(longest, propagators[i].cells.length);
            for (int cell : propagators[i].cells) {
                watch(cell, houseCount + i);
            }
        }
        masks = new int[longest];
    }

    private void watch(int cell, int watcher) {
        watchers[cell * waiting.length + (watcher >> 6)] |= 1L << watcher;
    }

    /** An array that can hold a position. */
    public int[] newPosition() {
        return new int[cellCount + Math.min(propagators.length, MOST_SUMMARIES)];
    }

    /** Makes a position of a puzzle. Returns false at a contradiction, as the other methods do. */
    public boolean load(int[] position, Grid puzzle) {
        Arrays.fill(position, 0);
        boolean alive = true;
        for (int cell = 0; alive && cell < cellCount; cell++) {
            alive = set(position, cell, puzzle.allowed(cell) & model.allowed[cell]);
        }
        return finish(alive && settle(position));
    }

    /** Leaves an open cell of a settled position with some of its candidates, and settles it again. */
    public boolean narrow(int[] position, int cell, int mask) {
        return finish(set(position, cell, mask) && settle(position));
    }

    /** As the other, for one case of a guess. */
    boolean narrow(int[] position, Guess guess, int index) {
        boolean alive = true;
        for (int cell : guess.cells) {
            int mask = position[cell] & guess.masks[index];
            alive = alive && (mask == position[cell] || set(position, cell, mask));
        }
        return finish(alive && settle(position));
    }

    private boolean finish(boolean alive) {
        if (!alive) {
            singleCount = 0;
            Arrays.fill(waiting, 0);
        }
        return alive;
    }

    private boolean set(int[] position, int cell, int mask) {
        position[cell] = mask;
        singles[singleCount] = cell;
        singleCount += (Integer.bitCount(mask) - 2) >>> 31;
        long[] bits = waiting;
        // Most puzzles need two words at most, and the loop's set-up would cost more than they do.
        bits[0] |= watchers[cell * bits.length];
        if (bits.length > 1) {
            bits[1] |= watchers[cell * bits.length + 1];
            for (int word = 2; word < bits.length; word++) {
                bits[word] |= watchers[cell * bits.length + word];
            }
        }
        return mask != 0;
    }

    /** Goes round the waiting houses and propagators in turn, and clears the peers of singles between them. */
    private boolean settle(int[] position) {
        open.read(position);
        for (int word = 0, quiet = 0; quiet++ < waiting.length; word = word + 1 == waiting.length ? 0 : word + 1) {
            for (long ahead = -1; ; quiet = 0) {
                while (singleCount > 0) {
                    if (!clearPeers(position, singles[--singleCount])) {
                        return false;
                    }
                }
                long due = waiting[word] & ahead;
                if (due == 0) {
                    break;
                }
                ahead = due ^ -due;
                int next = word << 6 | Long.numberOfTrailingZeros(due);
                waiting[word] ^= due & -due;
                if (!(next < houseCount ? placeHidden(position, next) : run(position, next))) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean clearPeers(int[] position, int cell) {
        open.close(cell);
        int digit = Integer.numberOfTrailingZeros(position[cell]);
        int count = 0;
        for (int peer : model.peerLists[cell]) {
            losers[count] = peer;
            count += position[peer] >> digit & 1;
        }
        for (int i = 0; i < count; i++) {
            if (!set(position, losers[i], position[losers[i]] & ~(1 << digit))) {
                return false;
            }
        }
        return true;
    }

    private boolean placeHidden(int[] position, int house) {
        int once = 0;
        int twice = 0;
        int unplaced = 0;
        for (int i = house * size, end = i + size; i < end; i++) {
            int mask = position[houseCells[i]];
            twice |= once & mask;
            once |= mask;
            unplaced |= mask & (-(mask & (mask - 1)) >> 31);
        }
        for (int i = house * size, hidden = unplaced & ~twice; hidden != 0; i++) {
            int own = position[houseCells[i]] & hidden;
            if (own != 0 && !(Integer.bitCount(own) == 1 && set(position, houseCells[i], own))) {
                return false;
            }
            hidden ^= own;
        }
        return Integer.bitCount(once) == size;
    }

    private boolean run(int[] position, int number) {
        Propagator propagator = propagators[number - houseCount];
        int[] cells = propagator.cells;
        if (propagator.canIdle && propagator.isIdle(position, open.countIn(number - houseCount))) {
            return true;
        }
        for (int i = 0; i < cells.length; i++) {
            masks[i] = position[cells[i]];
        }
        int required = propagator.narrow(masks);
        if (required == Propagator.FAILED) {
            return false;
        }
        for (int i = 0; i < cells.length; i++) {
            if (masks[i] != position[cells[i]] && !set(position, cells[i], masks[i])) {
                return false;
            }
        }
        int slot = cellCount + number - houseCount;
        if (slot < position.length) {
            int summary = summary(propagator, required);
            // Candidates only go, so digits with as many places as last time have the same places.
            required = (summary ^ position[slot]) >> 16 == 0 ? 0 : required;
            position[slot] = summary;
        }
        // It has nothing to add to its own conclusions.
        waiting[number >> 6] &= ~(1L << number);
        for (; required != 0; required &= required - 1) {
            if (!clearCommonPeers(position, cells, Integer.numberOfTrailingZeros(required))) {
                return false;
            }
        }
        return true;
    }

    /** {@code (places of the required digits << 5 | required digits) << 16 | cases left}, all as counts. */
    private int summary(Propagator propagator, int required) {
        int places = 0;
        for (int i = 0; required != 0 && i < propagator.cells.length; i++) {
            places += Integer.bitCount(masks[i] & required);
        }
        return (places << 5 | Integer.bitCount(required)) << 16 | propagator.casesLeft();
    }

    /** The {@link Propagator#casesLeft} in a summary. */
    static int casesLeft(int summary) {
        return summary & 0xFFFF;
    }

    /** A digit that must be in one of some cells goes from the cells that see all its places. */
    private boolean clearCommonPeers(int[] position, int[] cells, int digit) {
        for (int word = 0; word < model.peers.words; word++) {
            long common = open.bits[word] & model.peers.common(cells, masks, digit, word);
            for (; common != 0; common &= common - 1) {
                int cell = word << 6 | Long.numberOfTrailingZeros(common);
                if ((position[cell] >> digit & 1) != 0 && !set(position, cell, position[cell] & ~(1 << digit))) {
                    return false;
                }
            }
        }
        return true;
    }

    /** The open cells of the position that was last settled, until they are read from another. */
    OpenCells openCells() {
        return open;
    }
}
