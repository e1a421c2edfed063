package dev.ninefold.solve.internal.constraint;

/**
 * Enforces one constraint. It sees only an array of masks, one for each of its cells, with bit 0 for the digit 1; the
 * array may be longer than that. So it works under any search, and has nothing to undo. It may keep scratch memory, and
 * so belongs to one thread.
 */
public abstract class Propagator {
    /** What {@link #narrow} returns if the constraint cannot be met. */
    public static final int FAILED = -1;

    /** No cell is listed twice. */
    public final int[] cells;

    /** Whether {@link #isIdle} can ever be true. */
    public final boolean canIdle;

    Propagator(int[] cells) {
        this(cells, false);
    }

    Propagator(int[] cells, boolean canIdle) {
        this.cells = cells;
        this.canIdle = canIdle;
    }

    /**
     * Removes digits that are in no solution of the constraint, until a second call would remove nothing. If it leaves
     * one digit in each cell, they are a solution. No mask is empty at the start.
     *
     * @return digits that every solution has in one of the cells, though perhaps not all such; or {@link #FAILED}, and
     *     then the masks mean nothing
     */
    public abstract int narrow(int[] masks);

    /**
     * Says why some masks allow no solution, by adding digits of {@code widest} to them for as long as they allow none.
     * The digits that are then still missing are the reason. To add nothing is always right, but teaches a search less.
     */
    public abstract void widen(int[] masks, int[] widest);

    /**
     * A quick look at whether {@link #narrow} is worth calling. It always is once every cell has one digit.
     *
     * @param position the masks of all cells of the grid
     * @param open how many of its own cells have several digits
     */
    public boolean isIdle(int[] position, int open) {
        return false;
    }

    /** Digits that one of its cells must have, and whose places a search should settle early. */
    public int keyDigits() {
        return 0;
    }

    /** If its cells hold one of a list of digit sets, how many of those the last {@link #narrow} left. Otherwise 0. */
    public int casesLeft() {
        return 0;
    }

    /** Writes those sets as masks, and returns their number. */
    public int listCases(int[] masks) {
        return 0;
    }

    /** How much it rules out, from nearly 0 to 1 for as much as a sum does. */
    public float tightness() {
        return 1;
    }

    /** Whether it should wait until the quick propagators have nothing more to do. */
    public boolean isSlow() {
        return false;
    }

    /** Whether it keeps no scratch memory, so that threads may share it. */
    public boolean isStateless() {
        return false;
    }

    static boolean isSingle(int mask) {
        return (mask & (mask - 1)) == 0;
    }
}
