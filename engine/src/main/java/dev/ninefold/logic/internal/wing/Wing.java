package dev.ninefold.logic.internal.wing;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;

/**
 * A pivot xy (or xyz) sees two pincers, xz and yz. Whatever the pivot holds, one of the cells with a z holds it, so
 * cells that see all of those lose z.
 */
public final class Wing implements Finder {
    private final LayoutTables tables;
    private final int pivotSize;
    private final long[] bivalue;
    private final IntList pincers = new IntList();
    private final IntList holders = new IntList();

    public Wing(LayoutTables tables, int pivotSize) {
        this.tables = tables;
        this.pivotSize = pivotSize;
        bivalue = new long[tables.words];
    }

    @Override
    public void find(CandidateState state, StepCollector out) {
        int[] candidates = state.candidates;
        state.cellsByCount(2, 2, bivalue);
        for (int pivot = 0; pivot < candidates.length; pivot++) {
            int own = candidates[pivot];
            if (Integer.bitCount(own) != pivotSize) {
                continue;
            }
            pincers.clear();
            for (int w = 0; w < tables.words; w++) {
                for (long seen = bivalue[w] & tables.peers[pivot * tables.words + w]; seen != 0; seen &= seen - 1) {
                    int cell = Bits.lowest(w, seen);
                    if (Integer.bitCount(candidates[cell] | own) == 3) {
                        pincers.add(cell);
                    }
                }
            }
            for (int i = 1; i < pincers.size(); i++) {
                for (int j = 0; j < i; j++) {
                    int first = candidates[pincers.get(j)];
                    int second = candidates[pincers.get(i)];
                    int z = first & second;
                    if (Integer.bitCount(z) == 1
                            && (first ^ second) == (own & ~z)
                            && report(pivot, pincers.get(j), pincers.get(i), first | second, z, out)) {
                        return;
                    }
                }
            }
        }
    }

    private boolean report(int pivot, int first, int second, int digits, int z, StepCollector out) {
        holders.clear();
        holders.add(first);
        holders.add(second);
        if (pivotSize == 3) {
            holders.add(pivot);
        }
        StepBuilder step = out.newStep();
        step.eliminateSeenBy(holders, Bits.lowest(z));
        step.cell(pivot);
        step.cell(first);
        step.cell(second);
        step.digits(digits);
        return out.report(pivotSize == 2 ? Technique.XY_WING : Technique.XYZ_WING);
    }
}
