package dev.ninefold.solve.internal.constraint;

import java.util.Arrays;
import java.util.BitSet;

/** Keeps the digits that lie on some accepted path through an automaton. A node is a state before one of the cells. */
final class AutomatonFilter extends Propagator {
    /** What one call knows about the nodes. All the filters of a search share one, which is as large as any needs. */
    static final class Nodes {
        /** For each node, {@link #stamp} if it leads to no accepted path, or one more if it does. */
        private int[] marks = new int[0];

        private int stamp;

        void forget(int count) {
            if (marks.length < count || stamp > Integer.MAX_VALUE - 4) {
                marks = new int[Math.max(count, marks.length)];
                stamp = 0;
            }
            stamp += 2;
        }
    }

    private final AutomatonTable table;
    private final Nodes nodes;
    private final int[] kept;

    AutomatonFilter(int[] cells, AutomatonTable table, Nodes nodes) {
        super(cells);
        this.table = table;
        this.nodes = nodes;
        kept = new int[cells.length];
    }

    @Override
    public int keyDigits() {
        return table.keyDigits;
    }

    @Override
    public boolean isSlow() {
        return true;
    }

    @Override
    public int narrow(int[] masks) {
        nodes.forget(kept.length * table.readable.length);
        Arrays.fill(kept, 0);
        if (!leadsOn(0, 0, masks)) {
            return FAILED;
        }
        System.arraycopy(kept, 0, masks, 0, kept.length);
        return table.requiredDigits;
    }

    /** Whether the cells from one on can take the automaton from a state to acceptance. Notes their digits if so. */
    private boolean leadsOn(int cell, int state, int[] masks) {
        if (cell == kept.length) {
            return table.accepts[state];
        }
        int node = cell * table.readable.length + state;
        int mark = nodes.marks[node] - nodes.stamp;
        return mark >= 0 ? mark > 0 : explore(node, cell, state, masks);
    }

    private boolean explore(int node, int cell, int state, int[] masks) {
        int digits = 0;
        for (int rest = masks[cell] & table.readable[state]; rest != 0; rest &= rest - 1) {
            if (leadsOn(cell + 1, table.next[state * table.size + Integer.numberOfTrailingZeros(rest)], masks)) {
                digits |= rest & -rest;
            }
        }
        kept[cell] |= digits;
        nodes.marks[node] = nodes.stamp + (digits == 0 ? 0 : 1);
        return digits != 0;
    }

    /** Goes through the cells in order, and lets each have the digits that lead nowhere from any state so far. */
    @Override
    public void widen(int[] masks, int[] widest) {
        nodes.forget(kept.length * table.readable.length);
        BitSet states = new BitSet();
        states.set(0);
        for (int cell = 0; cell < kept.length; cell++) {
            int harmless = widest[cell] & ~masks[cell];
            for (int state = states.nextSetBit(0); state >= 0; state = states.nextSetBit(state + 1)) {
                for (int rest = harmless & table.readable[state]; rest != 0; rest &= rest - 1) {
                    if (leadsOn(
                            cell + 1, table.next[state * table.size + Integer.numberOfTrailingZeros(rest)], masks)) {
                        harmless &= ~(rest & -rest);
                    }
                }
            }
            masks[cell] |= harmless;
            BitSet after = new BitSet(table.readable.length);
            for (int state = states.nextSetBit(0); state >= 0; state = states.nextSetBit(state + 1)) {
                for (int rest = masks[cell] & table.readable[state]; rest != 0; rest &= rest - 1) {
                    after.set(table.next[state * table.size + Integer.numberOfTrailingZeros(rest)]);
                }
            }
            states = after;
        }
    }
}
