package dev.ninefold.solve.internal.constraint;

import dev.ninefold.grid.internal.rule.Constraints;

/** Keeps the digits of two cells that have a partner in the other cell. */
final class PairFilter extends Propagator {
    /** A relation as tables: for each digit of one cell, the digits that the other may have with it. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read in hot loops.
    record Partners(int[] ofFirst, int[] ofSecond, float tightness) {
        static Partners of(Constraints.Relation relation, int size) {
            int[] ofFirst = new int[size];
            int[] ofSecond = new int[size];
            int pairs = 1;
            for (int first = 0; first < size; first++) {
                for (int second = 0; second < size; second++) {
                    if (relation.holds(first + 1, second + 1)) {
                        pairs++;
                        ofFirst[first] |= 1 << second;
                        ofSecond[second] |= 1 << first;
                    }
                }
            }
            // Leaving one pair in every `size` is as tight as a sum.
            double tightness = StrictMath.log((size * size + 2.0) / pairs) / StrictMath.log(size);
            return new Partners(ofFirst, ofSecond, (float) Math.min(1, tightness));
        }
    }

    private final int[] ofFirst;
    private final int[] ofSecond;
    /** 1 if the cells are peers, so that no digit is its own partner, or else 0. */
    private final int differ;

    private final float tightness;

    PairFilter(int[] cells, Partners partners, boolean differ) {
        super(cells);
        ofFirst = partners.ofFirst;
        tightness = partners.tightness;
        ofSecond = partners.ofSecond;
        this.differ = differ ? 1 : 0;
    }

    @Override
    public float tightness() {
        return tightness;
    }

    @Override
    public boolean isStateless() {
        return true;
    }

    @Override
    public int narrow(int[] masks) {
        int first = 0;
        int second = 0;
        int required = masks[0] | masks[1];
        for (int rest = masks[0]; rest != 0; rest &= rest - 1) {
            int digit = Integer.numberOfTrailingZeros(rest);
            int partners = ofFirst[digit] & masks[1] & ~(differ << digit);
            if (partners != 0) {
                first |= 1 << digit;
                second |= partners;
                required &= 1 << digit | (isSingle(partners) ? partners : 0);
            }
        }
        masks[0] = first;
        masks[1] = second;
        return first == 0 ? FAILED : required;
    }

    @Override
    public void widen(int[] masks, int[] widest) {
        masks[0] = widest[0] & ~partners(ofSecond, masks[1]);
        masks[1] = widest[1] & ~partners(ofFirst, masks[0]);
    }

    private int partners(int[] table, int digits) {
        int partners = 0;
        for (int rest = digits; rest != 0; rest &= rest - 1) {
            int digit = Integer.numberOfTrailingZeros(rest);
            partners |= table[digit] & ~(differ << digit);
        }
        return partners;
    }
}
