package dev.ninefold.solve.internal.constraint;

/**
 * Cells whose digits differ, and together are one of a list of sets: a cage and its combinations. Each set is tried as
 * a small house, by naked and hidden singles, and a cell keeps what some set leaves it. As many sets as fit into a long
 * are tried at once.
 */
final class DigitSetFilter extends Propagator {
    private final int[] sets;
    /** The sets side by side, each in a <i>field</i> of one bit for each digit and a spare one on top. */
    private final long[] packedSets;

    private final int size;
    private final boolean offersCases;
    /** The lowest bit of each field, the spare bit of each field, and all bits between them. */
    private final long lowBits;

    private final long spareBits;
    private final long digitBits;

    /** For each word of the sets, the fields that the last call left. */
    private final long[] aliveFields;

    private final int[] open;
    private final long[] before;
    private final long[] trial;
    private final long[] kept;
    private final int[] wide;
    /** The cell that each digit is matched with, or -1. */
    private final int[] owners = new int[Integer.SIZE];

    private int setsLeft;
    private int triedDigits;
    private int triedCells;

    /**
     * @param offersCases whether a search gains by trying the sets one by one: not if they overlap as runs of digits do
     */
    DigitSetFilter(int[] cells, int[] sets, int size, boolean offersCases) {
        super(cells);
        this.offersCases = offersCases;
        this.sets = sets;
        this.size = size;
        int fields = Long.SIZE / (size + 1);
        long ones = 0;
        for (int field = 0; field < fields; field++) {
            ones |= 1L << (field * (size + 1));
        }
        lowBits = ones;
        spareBits = ones << size;
        digitBits = spareBits - ones;
        packedSets = new long[Math.ceilDiv(sets.length, fields)];
        for (int i = 0; i < sets.length; i++) {
            packedSets[i / fields] |= (long) sets[i] << (i % fields * (size + 1));
        }
        aliveFields = new long[packedSets.length];
        open = new int[cells.length];
        before = new long[cells.length];
        trial = new long[cells.length];
        kept = new long[cells.length];
        wide = new int[cells.length];
    }

    @Override
    public int narrow(int[] masks) {
        int fixed = 0;
        int possible = 0;
        int count = 0;
        for (int i = 0; i < open.length; i++) {
            int mask = masks[i];
            int several = -(mask & (mask - 1)) >> 31;
            possible |= mask;
            fixed |= mask & ~several;
            open[count] = i;
            before[count] = mask * lowBits;
            kept[count] = 0;
            count -= several;
        }
        long fixedInEach = fixed * lowBits;
        long possibleInEach = possible * lowBits;
        long lacking = 0;
        setsLeft = 0;
        for (int word = 0; word < packedSets.length; word++) {
            long some = packedSets[word];
            long alive = fieldsWith(some) & ~fieldsWith((fixedInEach & ~some) | (some & ~possibleInEach));
            if (alive != 0) {
                alive = keep(some & ~fixedInEach, alive, count);
                setsLeft += Long.bitCount(alive & lowBits);
                lacking |= alive & ~some;
            }
            aliveFields[word] = alive;
        }
        for (int i = 0; i < count; i++) {
            masks[open[i]] = inAnyField(kept[i]);
        }
        return setsLeft > 0 ? possible & ~fixed & ~inAnyField(lacking) : FAILED;
    }

    @Override
    public int casesLeft() {
        return offersCases ? setsLeft : 0;
    }

    @Override
    public int listCases(int[] masks) {
        int count = 0;
        for (int word = 0; word < packedSets.length; word++) {
            for (long rest = aliveFields[word] & lowBits; rest != 0; rest &= rest - 1) {
                masks[count++] = (int) (packedSets[word] >>> Long.numberOfTrailingZeros(rest)) & ((1 << size) - 1);
            }
        }
        return count;
    }

    /** All the digit bits of each field that has any. */
    private long fieldsWith(long bits) {
        long spare = (bits + digitBits) & spareBits;
        return spare - (spare >>> size);
    }

    private int inAnyField(long bits) {
        long folded = bits;
        for (int shift = size + 1; shift < Long.SIZE; shift *= 2) {
            folded |= folded >>> shift;
        }
        return (int) folded & ((1 << size) - 1);
    }

    /**
     * Tries to place the digits of each field in the open cells, and adds their places to {@link #kept}.
     *
     * @return the fields for which that worked
     */
    private long keep(long digits, long fields, int count) {
        long once = 0;
        long twice = 0;
        long naked = 0;
        long wrong = 0;
        long alive = fields;
        for (int i = 0; i < count; i++) {
            long mask = before[i] & digits;
            long single = mask & ~fieldsWith(mask & ((mask | spareBits) - lowBits));
            trial[i] = mask;
            alive &= fieldsWith(mask);
            wrong |= naked & single;
            naked |= single;
            twice |= once & mask;
            once |= mask;
        }
        alive &= ~fieldsWith(wrong | (digits & ~once));
        for (long hidden = once & ~twice; ((hidden ^ naked) & alive) != 0; hidden = once & ~twice) {
            long taken = naked;
            once = 0;
            twice = 0;
            naked = 0;
            for (int i = 0; i < count; i++) {
                long mask = trial[i];
                long own = mask & hidden;
                mask = own | (mask & ~fieldsWith(own) & ~(taken & fieldsWith(mask & ((mask | spareBits) - lowBits))));
                long single = mask & ~fieldsWith(mask & ((mask | spareBits) - lowBits));
                trial[i] = mask;
                alive &= fieldsWith(mask);
                wrong |= (naked & single) | (own & ~single);
                naked |= single;
                twice |= once & mask;
                once |= mask;
            }
            alive &= ~fieldsWith(wrong | (digits & ~once));
        }
        for (int i = 0; i < count; i++) {
            kept[i] |= trial[i] & alive;
        }
        return alive;
    }

    /** Starts from the widest masks, and takes from them what is needed to rule out each set in turn. */
    @Override
    public void widen(int[] masks, int[] widest) {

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
