package dev.ninefold.solve.internal.cdcl;

import dev.ninefold.internal.IntList;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import dev.ninefold.solve.internal.constraint.Propagator;
import java.util.Arrays;

/**
 * Runs the propagators of a puzzle's rules on a {@link Trail}. When one removes a candidate, only the masks that it saw
 * are noted. The causes are worked out from them later, for the few literals that a conflict asks about.
 */
final class RulePropagation implements Trail.Explainer {
    private final Trail trail;
    private final ConstraintModel model;
    /** Notes, end to end: the length of the trail, the number of a propagator, and the masks that it was given. */
    private final IntList notes = new IntList(256);
    /** Where each note starts. */
    private final IntList noteStarts = new IntList(64);
    /** Each cell's candidates at level 0. Their loss is never a cause. */
    private final int[] rootMasks;

    private final long[] common;
    private final IndexQueue quick = new IndexQueue();
    private final IndexQueue slow = new IndexQueue();

    private Propagator[] propagators = new Propagator[0];
    /** The propagators of each cell, from {@code watchStarts[cell]} up to that of the next cell. */
    private int[] watchers = new int[0];

    private final int[] watchStarts;
    private boolean[] isSlow = new boolean[0];
    private boolean[] queued = new boolean[0];
    /** The masks that each propagator last left. Until they change, it has nothing to say. */
    private int[][] settled = new int[0][];

    private int[] before = new int[0];
    private int[] masks = new int[0];
    private int[] widest = new int[0];
    /** How many literals have woken their propagators. */
    private int scanned;

    /** A first-in, first-out queue that holds each propagator once at most. */
    private static final class IndexQueue {
        private int[] ring = new int[1];
        private int head;
        private int tail;

        void reset(int capacity) {
            ring = new int[2 * Integer.highestOneBit(Math.max(1, capacity))];
            head = 0;
            tail = 0;
        }

        boolean isEmpty() {
            return head == tail;
        }

        void add(int index) {
            ring[tail++ & (ring.length - 1)] = index;
        }

        int take() {
            return ring[head++ & (ring.length - 1)];
        }
    }

    /** The trail must have just been loaded. */
    RulePropagation(Trail trail, ConstraintModel model) {
        this.trail = trail;
        this.model = model;
        rootMasks = new int[trail.houses.cellCount];
        watchStarts = new int[rootMasks.length + 1];
        common = new long[model.peers.words];
        noteRoot();
        watchAll();
    }

    private void noteRoot() {
        for (int cell = 0; cell < rootMasks.length; cell++) {
            rootMasks[cell] = trail.candidates(cell);
        }
    }

    private void watchAll() {
        propagators = model.propagators.toArray(new Propagator[0]);
        isSlow = new boolean[propagators.length];
        queued = new boolean[propagators.length];
        settled = new int[propagators.length][];
        quick.reset(propagators.length);
        slow.reset(propagators.length);
        Arrays.fill(watchStarts, 0);
        int longest = 0;
        for (int index = 0; index < propagators.length; index++) {
            int[] cells = propagators[index].cells;
            for (int cell : cells) {
                watchStarts[cell]++;
            }
            longest = Math.max(longest, cells.length);
            settled[index] = new int[cells.length];
            isSlow[index] = propagators[index].isSlow();
            wake(index);
        }
        for (int cell = 0; cell < rootMasks.length; cell++) {
            watchStarts[cell + 1] += watchStarts[cell];
        }
        watchers = new int[watchStarts[rootMasks.length]];
        for (int index = propagators.length - 1; index >= 0; index--) {
            for (int cell : propagators[index].cells) {
                watchers[--watchStarts[cell]] = index;
            }
        }
        before = new int[longest];
        masks = new int[longest];
        widest = new int[longest];
    }

    private void wake(int index) {
        if (!queued[index]) {
            queued[index] = true;
            (isSlow[index] ? slow : quick).add(index);
        }
    }

    /** As {@link Trail#propagate()}, with the rules. */
    boolean propagate() {
        while (trail.propagate()) {
            for (int last = -1; scanned < trail.length(); scanned++) {
                int literal = trail.literal(scanned);
                int cell = Literal.cell(literal);
                if (cell != last && Literal.isRemoval(literal)) {
                    last = cell;
                    for (int i = watchStarts[cell]; i < watchStarts[cell + 1]; i++) {
                        wake(watchers[i]);
                    }
                }
            }
            while (scanned == trail.length()) {
                if (quick.isEmpty() && slow.isEmpty()) {
                    if (trail.level() == 0) {
                        noteRoot();
                    }
                    return true;
                }
                int index = quick.isEmpty() ? slow.take() : quick.take();
                queued[index] = false;
                if (!run(index)) {
                    return false;
                }
            }
        }
        return false;
    }

    private boolean run(int index) {
        Propagator propagator = propagators[index];
        int[] cells = propagator.cells;
        int[] after = settled[index];
        int changed = 0;
        for (int i = 0; i < cells.length; i++) {
            int mask = trail.candidates(cells[i]);
            changed |= mask ^ after[i];
            before[i] = mask;
            after[i] = mask;
        }
        if (changed == 0) {
            return true;
        }
        int required = propagator.narrow(after);
        if (required == Propagator.FAILED) {
            after[0] = 0;
            return trail.fail(note(index));
        }
        int reason = Trail.UNEXPLAINED;
        for (int i = 0; i < cells.length; i++) {
            for (int lost = before[i] & ~after[i]; lost != 0; lost &= lost - 1) {
                reason = reason == Trail.UNEXPLAINED ? note(index) : reason;
                if (!trail.add(Literal.removed(cells[i], Integer.numberOfTrailingZeros(lost)), reason)) {
                    return false;
                }
            }
        }
        for (; required != 0; required &= required - 1) {
            int digit = Integer.numberOfTrailingZeros(required);
            findCommonPeers(cells, after, digit);
            for (int word = 0; word < common.length; word++) {
                for (long rest = common[word]; rest != 0; rest &= rest - 1) {
                    int literal = Literal.removed(word << 6 | Long.numberOfTrailingZeros(rest), digit);
                    if (!trail.holds(literal)) {
                        reason = reason == Trail.UNEXPLAINED ? note(index) : reason;
                        if (!trail.add(literal, reason)) {
                            return false;
                        }
                    }
                }
            }
        }
        return true;
    }

    /** The cells that see every place of a digit, and so cannot have it if one of those places must. */
    private void findCommonPeers(int[] cells, int[] after, int digit) {
        long[] peers = model.peers.bits;
        for (int word = 0; word < common.length; word++) {
            long all = -1;
            for (int i = 0; i < cells.length; i++) {
                all &= peers[cells[i] * common.length + word] | ((after[i] >> digit & 1) - 1L);
            }
            common[word] = all;
        }
    }

    private int note(int index) {
        int start = notes.length;
        noteStarts.add(start);
        notes.add(trail.length());
        notes.add(index);
        for (int i = 0; i < settled[index].length; i++) {
            notes.add(before[i]);
        }
        return Trail.becauseOfRule(start);
    }

    /** Follows the trail back. What is left of it has been propagated already. */
    void backTo(int length) {
        scanned = Math.min(scanned, length);
        while (noteStarts.length > 0 && notes.values[noteStarts.values[noteStarts.length - 1]] >= length) {
            notes.length = noteStarts.values[--noteStarts.length];
        }
        while (!quick.isEmpty() || !slow.isEmpty()) {
            queued[quick.isEmpty() ? slow.take() : quick.take()] = false;
        }
    }

    /** Supposes that the removed candidate were placed, and asks the propagator why that cannot be. */
    @Override
    public void explain(int literal, int start, IntList causes) {
        Propagator propagator = propagators[notes.values[start + 1]];
        int[] cells = propagator.cells;
        int supposed = literal == Literal.NONE ? -1 : Literal.cell(literal);
        int bit = 1 << Literal.digit(literal);
        boolean emptied = false;
        for (int i = 0; i < cells.length; i++) {
            int possible =
                    cells[i] == supposed ? bit : supposed >= 0 && model.peers.sees(supposed, cells[i]) ? ~bit : -1;
            before[i] = rootMasks[cells[i]] & possible;
            widest[i] = before[i];
            masks[i] = notes.values[start + 2 + i] & possible;
            emptied |= masks[i] == 0;
        }
        if (!emptied) {
            propagator.widen(masks, widest);
        }
        for (int i = 0; i < cells.length; i++) {
            int missing = widest[i] & ~masks[i];

            for (; missing != 0; missing &= missing - 1) {
                causes.add(Literal.removed(cells[i], Integer.numberOfTrailingZeros(missing)));
            }
        }
    }
}
