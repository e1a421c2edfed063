package dev.ninefold.solve.internal.constraint;

/**
 * Cells whose digits differ, and together are one of a list of sets: a cage and its combinations. Each set is tried as
 * a small house, by naked and hidden singles, and a cell keeps what some set leaves it.
 */
final class DigitSetFilter extends Propagator {
    private final int[] sets;
    private final int[] open;
    private final int[] before;
    private final int[] trial;
    private final int[] kept;
    /** The cell that each digit is matched with, or -1. */
    private final int[] owners = new int[Integer.SIZE];

    private int triedDigits;
    private int triedCells;

    DigitSetFilter(int[] cells, int[] sets) {
        super(cells);
        this.sets = sets;
        open = new int[cells.length];
        before = new int[cells.length];
        trial = new int[cells.length];
        kept = new int[cells.length];
    }

    @Override
    public int narrow(int[] masks) {
        int fixed = 0;
        int possible = 0;
        int count = 0;
        for (int i = 0; i < open.length; i++) {
            int mask = masks[i];
            boolean single = isSingle(mask);
            possible |= mask;
            fixed |= single ? mask : 0;
            open[count] = i;
            before[count] = mask;
            kept[count] = 0;
            count += single ? 0 : 1;
        }
        int required = FAILED;
        for (int set : sets) {
            if (((fixed & ~set) | (set & ~possible)) == 0 && keep(set & ~fixed, count)) {
                required &= set & ~fixed;
            }
        }
        for (int i = 0; i < count; i++) {
            masks[open[i]] = kept[i];
        }
        return required;
    }

    /** Adds to {@link #kept} the places where the open cells can hold some digits. Returns false if they cannot. */
    private boolean keep(int digits, int count) {
        int[] from = before;
        int hidden = 0;
        int naked = 0;
        while (true) {
            int once = 0;
            int twice = 0;
            int singles = 0;
            int wrong = 0;
            for (int i = 0; i < count; i++) {
                int mask = from[i] & digits;
                mask = (mask & hidden) != 0 ? mask & hidden : isSingle(mask) ? mask : mask & ~naked;
                trial[i] = mask;
                int single = isSingle(mask) ? mask : 0;
                wrong |= (mask == 0 ? 1 : 0) | (singles & single) | (mask & hidden & ~single);
                singles |= single;
                twice |= once & mask;
                once |= mask;
            }
            if (wrong != 0 || once != digits) {
                return false;
            }
            hidden = once & ~twice;
            naked = singles;
            if (hidden == naked) {
                break;
            }
            from = trial;
        }
        for (int i = 0; i < count; i++) {
            kept[i] |= trial[i];
        }
        return true;
    }

    /** Starts from the widest masks, and takes from them what is needed to rule out each set in turn. */
    @Override
    public void widen(int[] masks, int[] widest) {
        int[] wide = kept;
        System.arraycopy(widest, 0, wide, 0, wide.length);
        for (int set : sets) {
            if (!ruleOutSimply(set, masks, wide) && !ruleOutByCounting(set, masks, wide)) {
                return;
            }
        }
        System.arraycopy(wide, 0, masks, 0, wide.length);
    }

    /** By a cell that has none of its digits, or a digit that has no cell, whichever takes the fewest removals. */
    private boolean ruleOutSimply(int set, int[] masks, int[] wide) {
        int possible = 0;
        int widelyPossible = 0;
        int cheapest = Integer.MAX_VALUE;
        int cell = -1;
        for (int i = 0; i < wide.length; i++) {
            possible |= masks[i];
            widelyPossible |= wide[i];
            int cost = Integer.bitCount(wide[i] & set);
            if ((masks[i] & set) == 0 && cost < cheapest) {
                cheapest = cost;
                cell = i;
            }
        }
        if (cheapest == 0 || (set & ~widelyPossible) != 0) {
            return true;
        }
        int homeless = 0;
        for (int rest = set & ~possible; rest != 0; rest &= rest - 1) {
            int digit = Integer.numberOfTrailingZeros(rest);
            int cost = 0;
            for (int mask : wide) {
                cost += mask >> digit & 1;
            }
            if (cost < cheapest) {
                cheapest = cost;
                homeless = 1 << digit;
            }
        }
        if (homeless != 0) {
            for (int i = 0; i < wide.length; i++) {
                wide[i] &= ~homeless;
            }
        } else if (cell >= 0) {
            wide[cell] &= ~set;
        }
        return cheapest < Integer.MAX_VALUE;
    }

    /** By some cells that have fewer of its digits between them than they are many, as a failed matching shows. */
    private boolean ruleOutByCounting(int set, int[] masks, int[] wide) {
        for (int rest = set; rest != 0; rest &= rest - 1) {
            owners[Integer.numberOfTrailingZeros(rest)] = -1;
        }
        for (int i = 0; i < wide.length; i++) {
            triedDigits = ~set;
            triedCells = 0;
            if (!match(i, masks)) {
                for (int rest = triedCells; rest != 0; rest &= rest - 1) {
                    wide[Integer.numberOfTrailingZeros(rest)] &= triedDigits;
                }
                return true;
            }
        }
        return false;
    }

    private boolean match(int cell, int[] masks) {
        triedCells |= 1 << cell;
        while ((masks[cell] & ~triedDigits) != 0) {
            int digit = Integer.numberOfTrailingZeros(masks[cell] & ~triedDigits);
            triedDigits |= 1 << digit;
            if (owners[digit] < 0 || match(owners[digit], masks)) {
                owners[digit] = cell;
                return true;
            }
        }
        return false;
    }
}
