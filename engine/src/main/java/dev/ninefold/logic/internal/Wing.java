package dev.ninefold.logic.internal;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Technique;

/**
 * A pivot xy (or xyz) sees two pincers, xz and yz. Whatever the pivot holds, one of the cells with a z holds it, so
 * cells that see all of those lose z.
 */
public final class Wing implements Finder {
    private final Geometry geometry;
    private final int pivotSize;
    private final long[] bivalue;
    private final Ints pincers = new Ints();
    private final Ints holders = new Ints();

    public Wing(Geometry geometry, int pivotSize) {
        this.geometry = geometry;
        this.pivotSize = pivotSize;
        bivalue = new long[geometry.words];
    }

    @Override
    public void find(Marks marks, Findings out) {
        int[] candidates = marks.candidates;
        marks.cellsByCount(2, 2, bivalue);
        for (int pivot = 0; pivot < candidates.length; pivot++) {
            int own = candidates[pivot];
            if (Integer.bitCount(own) != pivotSize) {
                continue;
            }
            pincers.clear();
            for (int w = 0; w < geometry.words; w++) {
                for (long seen = bivalue[w] & geometry.peers[pivot * geometry.words + w]; seen != 0; seen &= seen - 1) {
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

    private boolean report(int pivot, int first, int second, int digits, int z, Findings out) {
        holders.clear();
        holders.add(first);
        holders.add(second);
        if (pivotSize == 3) {
            holders.add(pivot);
        }
        Draft draft = out.draft();
        draft.eliminateSeenBy(holders, Bits.lowest(z));
        draft.cell(pivot);
        draft.cell(first);
        draft.cell(second);
        draft.digits(digits);
        return out.report(pivotSize == 2 ? Technique.XY_WING : Technique.XYZ_WING);
    }
}
