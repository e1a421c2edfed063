package dev.ninefold.logic.internal;

import dev.ninefold.internal.Ints;
import dev.ninefold.logic.Technique;

/**
 * Two cells with the same candidates, a and b, each see one end of a conjugate pair of a. They cannot both be a, so one
 * is b.
 *
 * <pre>
 *   ab --- a === a --- ab
 * </pre>
 */
public final class WWing implements Finder {
    private final Geometry geometry;
    private final ConjugatePairs pairs = new ConjugatePairs();
    private final Ints bivalue = new Ints();
    private final Ints wings = new Ints();

    public WWing(Geometry geometry) {
        this.geometry = geometry;
    }

    @Override
    public void find(Marks marks, Findings out) {
        int[] candidates = marks.candidates;
        for (int digit = 0; digit < geometry.size; digit++) {
            bivalue.clear();
            for (int cell = 0; cell < candidates.length; cell++) {
                if (Integer.bitCount(candidates[cell]) == 2 && (candidates[cell] >> digit & 1) != 0) {
                    bivalue.add(cell);
                }
            }
            pairs.load(marks, digit);
            for (int i = 1; i < bivalue.size(); i++) {
                for (int j = 0; j < i; j++) {
                    int first = bivalue.get(j);
                    int second = bivalue.get(i);
                    if (candidates[first] == candidates[second]
                            && !geometry.sees(first, second)
                            && join(first, second, digit, Bits.lowest(candidates[first] ^ 1 << digit), out)) {
                        return;
                    }
                }
            }
        }
    }

    private boolean join(int first, int second, int a, int b, Findings out) {
        wings.clear();
        wings.add(first);
        wings.add(second);
        Draft draft = out.draft();
        draft.eliminateSeenBy(wings, b);
        for (int end = 0; end < pairs.ends() && draft.hasEffect(); end++) {
            if (geometry.sees(first, pairs.cell(end)) && geometry.sees(second, pairs.partner(end))) {
                int[] cells = {first, first, pairs.cell(end), pairs.partner(end), second, second};
                draft.house(pairs.house(end));
                draft.chains(() -> Links.alternating(geometry, cells, b, a, a, a, a, b));
                return out.report(Technique.W_WING);
            }
        }
        return false;
    }
}
