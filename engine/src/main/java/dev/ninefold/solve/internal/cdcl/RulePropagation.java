package dev.ninefold.solve.internal.cdcl;

import dev.ninefold.internal.IntList;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import dev.ninefold.solve.internal.constraint.Propagator;
import dev.ninefold.solve.internal.constraint.Watchers;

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

    private final IndexQueue quick;
    private final IndexQueue slow;

    private final Propagator[] propagators;
    private final Watchers watchers;
    private final boolean[] isSlow;
    private final boolean[] queued;
    /** The masks that each propagator last left. Until they change, it has nothing to say. */
    private final int[][] settled;

    /** The masks of the whole grid, of which only those of the running propagator are up to date. */
    private final int[] position;

    private final int[] before;
    private final int[] masks;
    private final int[] widest;
    /** How many literals have woken their propagators. */
    private int scanned;

    /** A first-in, first-out queue that holds each propagator once at most. */
    private static final class IndexQueue {
        private final int[] ring;
        private int head;
        private int tail;

        IndexQueue(int capacity) {
            ring = new int[2 * Integer.highestOneBit(Math.max(1, capacity))];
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

        noteRoot();
        propagators = model.propagators.toArray(new Propagator[0]);
        watchers = new Watchers(model);
        isSlow = new boolean[propagators.length];
        queued = new boolean[propagators.length];
        settled = new int[propagators.length][];
        quick = new IndexQueue(propagators.length);
        slow = new IndexQueue(propagators.length);
        int longest = 0;
        for (int index = 0; index < propagators.length; index++) {
            settled[index] = new int[propagators[index].cells.length];
            longest = Math.max(longest, settled[index].length);
            isSlow[index] = propagators[index].isSlow();
            wake(index);
        }
        position = new int[rootMasks.length];
        before = new int[longest];
        masks = new int[longest];
        widest = new int[longest];
    }

    private void noteRoot() {
        for (int cell = 0; cell < rootMasks.length; cell++) {
            rootMasks[cell] = trail.candidates(cell);
        }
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
                    for (int i = watchers.starts[cell]; i < watchers.starts[cell + 1]; i++) {
                        wake(watchers.propagators[i]);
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
        int open = 0;
        for (int i = 0; i < cells.length; i++) {
            int mask = trail.candidates(cells[i]);
            changed |= mask ^ after[i];
            before[i] = mask;
            after[i] = mask;
            position[cells[i]] = mask;
            open += (1 - Integer.bitCount(mask)) >>> 31;
        }
        if (changed == 0 || propagator.isIdle(position, open)) {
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

            for (int word = 0; word < model.peers.words; word++) {
                for (long rest = model.peers.common(cells, after, digit, word); rest != 0; rest &= rest - 1) {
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
            widest[i] = rootMasks[cells[i]] & possible;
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
