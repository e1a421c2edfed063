package dev.ninefold.solve.internal.constraint;

/** One cell has one of some digits. */
final class AllowedDigitsFilter extends Propagator {
    private final int digits;

    AllowedDigitsFilter(int cell, int digits) {
        super(new int[] {cell});
        this.digits = digits;
    }

    @Override
    public int narrow(int[] masks) {
        masks[0] &= digits;
        return masks[0] == 0 ? FAILED : 0;
    }

    @Override
    public void widen(int[] masks, int[] widest) {
        masks[0] = widest[0] & ~digits;
    }
}
