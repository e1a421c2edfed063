package dev.ninefold.solve.internal.constraint;

import dev.ninefold.internal.DigitMasks;
import java.util.Arrays;

/**
 * A linear sum. Its cells come in groups of one weight whose digits all differ, which tightens the bounds: three cells
 * of a box add up to 6 at least. With few cells open, it tries their digits instead.
 *
 * <p>A negative weight is made positive by reading the cell's digits from the top: {@code -d} is {@code (size + 1 - d)
 * - (size + 1)}. The upper bound is the lower one with all digits read from the other end.
 */
final class SumFilter extends Propagator {
    private static final int TRIED_CELLS = 3;

    private final int size;
    private final int[] weights;

    /** Where each group ends. */
    private final int[] ends;

    /** For each cell, -1 if it is in the group of the cell before, or else 0. */
    private final int[] joins;
    /** For each cell, -1 if its digits are read from the top, or else 0. */
    private final int[] flips;

    private final int total;
    private final int mirroredTotal;
    private final PeerSets peers;
    private final boolean loose;
    private final int[] rising;
    private final int[] falling;
    private final int[] trial;
    private final int[] lowest;
    private final int[] open = new int[TRIED_CELLS + 1];

    /** @param loose whether its bounds are not worth a look until it is one cell short of trying digits */
    SumFilter(SumGrouping.Grouped grouped, int size, PeerSets peers, boolean loose) {
        super(grouped.sum().cells(), grouped.sum().cells().length > TRIED_CELLS);
        LinearSum sum = grouped.sum();
        this.loose = loose;
        this.size = size;
        ends = grouped.ends();
        this.peers = peers;
        weights = new int[cells.length];
        flips = new int[cells.length];
        int shifted = sum.total();
        int whole = 0;
        for (int i = 0; i < cells.length; i++) {
            weights[i] = Math.abs(sum.weights()[i]);
            flips[i] = sum.weights()[i] >> 31;
            shifted += isReversed(i) ? weights[i] * (size + 1) : 0;
            whole += weights[i] * (size + 1);
        }
        joins = new int[cells.length];
        Arrays.fill(joins, -1);
        for (int end : ends) {
            joins[end % cells.length] = 0;
        }
        total = shifted;
        mirroredTotal = whole - shifted;
        rising = new int[cells.length];
        falling = new int[cells.length];
        trial = new int[cells.length];
        lowest = new int[ends.length];
    }

    /** How far a sum's total is above the least that its cells can give with these candidates. */
    static int slack(SumGrouping.Grouped grouped, int[] candidates, int size) {
        LinearSum sum = grouped.sum();
        int[] masks = new int[sum.cells().length];
        int slack = sum.total();
        int start = 0;
        for (int end : grouped.ends()) {
            int weight = sum.weights()[start];
            for (int i = start; i < end; i++) {
                masks[i] = weight > 0 ? candidates[sum.cells()[i]] : reverse(candidates[sum.cells()[i]], size);
            }
            int least = DigitMasks.sum(lowestDigits(masks, start, end, -1));
            slack -= weight * (weight > 0 ? least : (end - start) * (size + 1) - least);
            start = end;
        }
        return slack;
    }

    @Override
    public boolean isSlow() {
        return cells.length > TRIED_CELLS;
    }

    @Override
    public boolean isIdle(int[] position, int openCount) {
        return openCount > TRIED_CELLS && ((loose && openCount > TRIED_CELLS + 1) || hasRoom(position));
    }

    /** With room on both sides for each cell's whole range, no bound cuts anything. */
    private boolean hasRoom(int[] position) {
        int aboveLowest = total;
        int belowHighest = mirroredTotal;
        int widestRange = 0;
        int lows = 0;
        int highs = 0;
        for (int i = 0; i < cells.length; i++) {
            int mask = position[cells[i]];
            int top = Integer.numberOfLeadingZeros(mask) - (Integer.SIZE - size);
            int inGroup = joins[i];
            lows &= inGroup;
            highs &= inGroup;
            int low = (lows + (mask & -mask)) & ~lows;
            int high = (highs + (1 << top)) & ~highs;
            lows |= low;
            highs |= high;
            int fromBelow = Integer.numberOfTrailingZeros(low) + 1;
            int fromAbove = Integer.numberOfTrailingZeros(high) + 1;
            int swap = (fromBelow ^ fromAbove) & flips[i];
            aboveLowest -= weights[i] * (fromBelow ^ swap);
            belowHighest -= weights[i] * (fromAbove ^ swap);
            int range = size - 1 - top - Integer.numberOfTrailingZeros(mask);
            widestRange = Math.max(widestRange, weights[i] * range);
        }
        return Math.min(aboveLowest, belowHighest) >= widestRange;
    }

    private boolean isReversed(int cell) {
        return flips[cell] != 0;
    }

    private int reverse(int mask) {
        return reverse(mask, size);
    }

    private static int reverse(int mask, int size) {
        return Integer.reverse(mask) >>> (Integer.SIZE - size);
    }

    @Override
    public int narrow(int[] masks) {
        while (true) {
            int count = 0;
            int rest = total;
            for (int i = 0; i < rising.length; i++) {
                int mask = masks[i];
                int other = reverse(mask);
                rising[i] = isReversed(i) ? other : mask;
                falling[i] = isReversed(i) ? mask : other;
                boolean single = isSingle(mask);
                open[Math.min(count, TRIED_CELLS)] = i;
                count += single ? 0 : 1;
                rest -= single ? weights[i] * (Integer.numberOfTrailingZeros(rising[i]) + 1) : 0;
            }
            if (count <= TRIED_CELLS) {
                return tryDigits(masks, count, rest) ? 0 : FAILED;
            }
            int above = cutHighDigits(rising, total);
            int below = above == FAILED ? FAILED : cutHighDigits(falling, mirroredTotal);
            if ((above | below) <= 0) {
                return above | below;
            }
            for (int i = 0; i < rising.length; i++) {
                masks[i] = isReversed(i) ? falling[i] & reverse(rising[i]) : rising[i] & reverse(falling[i]);
                if (masks[i] == 0) {
                    return FAILED;
                }
            }
        }
    }

    /** Removes digits that would take the sum past a total. Returns the digits removed, or {@link #FAILED}. */
    private int cutHighDigits(int[] masks, int most) {
        int slack = most;
        for (int group = 0, start = 0; group < ends.length; start = ends[group++]) {
            lowest[group] = lowestDigits(masks, start, ends[group], -1);
            slack -= weights[start] * DigitMasks.sum(lowest[group]);
        }
        if (slack < 0) {
            return FAILED;
        }
        int removed = 0;
        for (int group = 0, start = 0; group < ends.length; start = ends[group++]) {
            int room = weights[start] == 1 ? slack : slack / weights[start];
            if (room < size - 1) {
                // A digit outside the lowest set stands for a lower one of that set, at the cost of their difference.
                int near = lowest[group];
                for (int step = 0; step < room; step++) {
                    near |= near << 1;
                }
                for (int i = start; i < ends[group]; i++) {
                    int allowed = near;
                    if (ends[group] - start > 1 && !isSingle(masks[i])) {
                        int own = lowest[group] & ~lowestDigits(masks, start, ends[group], i);
                        allowed &= (int) (((long) own << (room + 1)) - 1);
                    }
                    removed |= masks[i] & ~allowed;
                    masks[i] &= allowed;
                }
            }
        }
        return removed;
    }

    /** The lowest different digits that some cells could have, if each could have any digit from its lowest up. */
    private static int lowestDigits(int[] masks, int start, int end, int without) {
        int taken = 0;
        for (int i = start; i < end; i++) {
            taken |= i == without ? 0 : taken + (masks[i] & -masks[i]);
        }
        return taken;
    }

    /** Keeps the digits with which the open cells can make up the rest of the total. */
    private boolean tryDigits(int[] masks, int count, int rest) {
        if (count == 0) {
            return rest == 0;
        }
        int a = open[0];
        if (count == 1) {
            return keep(masks, a, rising[a] & digitFor(rest, weights[a]));
        }
        int b = open[1];
        if (count == 2) {
            long kept = pairs(a, rising[a], b, rising[b], rest, peers.sees(cells[a], cells[b]));
            return keep(masks, a, (int) (kept >> Integer.SIZE)) && keep(masks, b, (int) kept);
        }
        int c = open[2];
        boolean seesA = peers.sees(cells[c], cells[a]);
        boolean seesB = peers.sees(cells[c], cells[b]);
        boolean differ = peers.sees(cells[a], cells[b]);
        long kept = 0;
        int keptOfC = 0;
        for (int digits = rising[c]; digits != 0; digits &= digits - 1) {
            int bit = digits & -digits;
            long found = pairs(
                    a,
                    rising[a] & ~(seesA ? asReadBy(a, c, bit) : 0),
                    b,
                    rising[b] & ~(seesB ? asReadBy(b, c, bit) : 0),
                    rest - weights[c] * (Integer.numberOfTrailingZeros(bit) + 1),
                    differ);
            kept |= found;
            keptOfC |= found == 0 ? 0 : bit;
        }
        return keep(masks, a, (int) (kept >> Integer.SIZE)) && keep(masks, b, (int) kept) && keep(masks, c, keptOfC);
    }

    /** The digits of two cells that add up to a sum: the first cell's in the upper half. */
    private long pairs(int a, int digitsOfA, int b, int digitsOfB, int sum, boolean differ) {
        if (weights[a] == 1 && weights[b] == 1) {
            if (sum < 2 || sum > 2 * size || (differ && isReversed(a) != isReversed(b) && sum == size + 1)) {
                return 0;
            }
            int twin = differ && isReversed(a) == isReversed(b) && sum % 2 == 0 ? 1 << (sum / 2 - 1) : 0;
            int ofA = digitsOfA & ~twin & (int) (Long.reverse(digitsOfB) >>> (Long.SIZE + 1 - sum));
            return (long) ofA << Integer.SIZE | Long.reverse(ofA) >>> (Long.SIZE + 1 - sum);
        }
        long kept = 0;
        for (int digits = digitsOfA; digits != 0; digits &= digits - 1) {
            int bit = digits & -digits;
            int partner = digitsOfB
                    & digitFor(sum - weights[a] * (Integer.numberOfTrailingZeros(bit) + 1), weights[b])
                    & ~(differ ? asReadBy(b, a, bit) : 0);
            kept |= partner == 0 ? 0 : (long) bit << Integer.SIZE | partner;
        }
        return kept;
    }

    private int asReadBy(int reader, int cell, int digits) {
        return isReversed(reader) == isReversed(cell) ? digits : reverse(digits);
    }

    private int digitFor(int sum, int weight) {
        return sum < weight || sum > weight * size || sum % weight != 0 ? 0 : 1 << (sum / weight - 1);
    }

    private boolean keep(int[] masks, int cell, int digits) {
        masks[cell] = isReversed(cell) ? reverse(digits) : digits;
        return digits != 0;
    }

    @Override
    public void widen(int[] masks, int[] widest) {
        if (widenByBound(masks, widest, false, total) || widenByBound(masks, widest, true, mirroredTotal)) {
            return;
        }
        for (int i = 0; i < trial.length; i++) {
            if (masks[i] != widest[i]) {
                System.arraycopy(masks, 0, trial, 0, trial.length);
                trial[i] = widest[i];
                masks[i] |= narrow(trial) == FAILED ? widest[i] : widest[i] & ~trial[i];
            }
        }
    }

    /** If the lowest sum is above a total, allows each cell every digit but those low ones that would mend that. */
    private boolean widenByBound(int[] masks, int[] widest, boolean mirrored, int most) {
        int excess = -most;
        for (int i = 0; i < rising.length; i++) {
            rising[i] = isReversed(i) != mirrored ? reverse(masks[i]) : masks[i];
        }
        for (int group = 0, start = 0; group < ends.length; start = ends[group++]) {
            lowest[group] = DigitMasks.sum(lowestDigits(rising, start, ends[group], -1));
            excess += weights[start] * lowest[group];
        }
        if (excess <= 0) {
            return false;
        }
        for (int group = 0, start = 0; group < ends.length; start = ends[group++]) {
            for (int i = start; i < ends[group]; i++) {
                int wide = isReversed(i) != mirrored ? reverse(widest[i]) : widest[i];
                int mask = wide & -Integer.lowestOneBit(rising[i]);
                while (mask != wide) {
                    rising[i] = mask | Integer.highestOneBit(wide & ~mask);
                    int loss = lowest[group] - DigitMasks.sum(lowestDigits(rising, start, ends[group], -1));
                    if (weights[i] * loss >= excess) {
                        break;
                    }
                    excess -= weights[i] * loss;
                    lowest[group] -= loss;
                    mask = rising[i];
                }
                rising[i] = mask;
                masks[i] = isReversed(i) != mirrored ? reverse(mask) : mask;
            }
        }
        return true;
    }
}
