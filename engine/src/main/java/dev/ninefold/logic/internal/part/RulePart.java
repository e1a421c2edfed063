package dev.ninefold.logic.internal.part;

import dev.ninefold.logic.RuleUse;
import dev.ninefold.solve.internal.constraint.Propagator;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * As much of a rule as a player takes in at once: a cage, a whole line, one pair of a rule of the whole grid, or a sum
 * of houses. It narrows masks of digits, one for each of its cells, with the propagators of the search. Threads may
 * share it.
 */
public final class RulePart {
    /** What {@link #narrow} returns if the rule cannot be kept. */
    public static final int FAILED = Propagator.FAILED;

    public static final int LONGEST_QUICK = 32;

    private static final int COSTLIEST_QUICK = 300;

    /** The most steps that {@link #widened} spends on whole cells, and on single digits. */
    private static final int MOST_WIDENING = 20_000;

    /** How a player works with a part. */
    public enum Form {
        /** By the combinations of its sum. */
        CAGE,
        /** Two cells at a time, as along a thermometer. */
        PAIRS,
        OTHER
    }

    /** No cell is listed twice. */
    public final int[] cells;

    public final Form form;

    /** What a cage adds up to; otherwise 0. */
    public final int sum;

    private final Propagator[] filters;

    /**
     * For each filter, where its cells stand in {@link #cells}. Empty if there is just one, whose order is the same.
     */
    private final int[][] spots;

    private final int[] scratch;
    private final int cost;
    private final Function<List<Integer>, RuleUse> use;

    /** Guards the filters' scratch memory, which some share among parts. */
    private final Object lock;

    RulePart(List<Propagator> filters, int sum, Function<List<Integer>, RuleUse> use, Object lock) {
        this.filters = filters.toArray(new Propagator[0]);
        this.use = use;
        this.lock = lock;
        int longest = 0;
        long work = 0;
        for (Propagator filter : filters) {
            long length = filter.cells.length;
            longest = Math.max(longest, filter.cells.length);
            work += filter.isSlow() ? length + length * length * length / 8 : length;
        }
        cost = (int) Math.min(work, 1 << 20);
        this.sum = sum;
        form = sum > 0 ? Form.CAGE : longest <= 2 ? Form.PAIRS : Form.OTHER;
        scratch = new int[longest];
        if (filters.size() == 1) {
            cells = filters.getFirst().cells;
            spots = new int[0][];
            return;
        }
        Map<Integer, Integer> spotOfCell = new LinkedHashMap<>();
        spots = new int[filters.size()][];
        for (int i = 0; i < spots.length; i++) {
            spots[i] = filters.get(i).cells.clone();
            for (int j = 0; j < spots[i].length; j++) {
                spots[i][j] = spotOfCell.computeIfAbsent(spots[i][j], _ -> spotOfCell.size());
            }
        }
        cells = spotOfCell.keySet().stream().mapToInt(Integer::intValue).toArray();
    }

    public RuleUse use() {
        return use.apply(Arrays.stream(cells).boxed().toList());
    }

    /** Where a cell stands in {@link #cells}, or -1. */
    public int spotOf(int cell) {
        int spot = cells.length - 1;
        while (spot >= 0 && cells[spot] != cell) {
            spot--;
        }
        return spot;
    }

    /** The steps of a budget that one {@link #narrow} counts for. */
    public int cost() {
        return cost;
    }

    /** Whether it is small enough to be narrowed once for each of its candidates. */
    public boolean isQuick() {
        return cells.length <= LONGEST_QUICK && cost <= COSTLIEST_QUICK;
    }

    /**
     * Removes digits with which the rule cannot be kept. The array may be longer than {@link #cells}.
     *
     * @return digits that one of its open cells must have, though perhaps not all such; or {@link #FAILED}, and then
     *     the masks mean nothing
     */
    public int narrow(int[] masks) {
        for (int i = 0; i < cells.length; i++) {
            if (masks[i] == 0) {
                return FAILED;
            }
        }
        if (filters.length == 1 && filters[0].isStateless()) {
            return filters[0].narrow(masks);
        }
        synchronized (lock) {
            return filters.length == 1 ? filters[0].narrow(masks) : narrowByAll(masks);
        }
    }

    /** Goes back and forth among the filters until none has more to say. */
    private int narrowByAll(int[] masks) {
        int required = 0;
        for (boolean changed = true, backwards = false; changed; backwards = !backwards) {
            changed = false;
            for (int turn = 0; turn < filters.length; turn++) {
                int index = backwards ? filters.length - 1 - turn : turn;
                int[] own = spots[index];
                for (int i = 0; i < own.length; i++) {
                    scratch[i] = masks[own[i]];
                }
                int found = filters[index].narrow(scratch);
                if (found == FAILED) {
                    return FAILED;
                }
                required |= found;
                for (int i = 0; i < own.length; i++) {
                    changed |= masks[own[i]] != scratch[i];
                    masks[own[i]] = scratch[i];
                }
            }
        }
        return required;
    }

    /** A narrowed copy of some masks. All are empty if the rule cannot be kept. */
    public int[] narrowed(int[] masks) {
        int[] copy = Arrays.copyOf(masks, cells.length);
        return narrow(copy) == FAILED ? new int[cells.length] : copy;
    }

    /**
     * What a conclusion rests on: masks that are as wide as they can be and still narrow to within a goal. Those of a
     * very large part stay as they are.
     *
     * @param widest the most that each mask may grow to
     * @param byDigit whether a spot's mask may grow part of the way
     */
    public int[] widened(int[] masks, int[] widest, int[] goal, IntPredicate byDigit) {
        int[] wide = Arrays.copyOf(masks, cells.length);
        long pass = (long) cost * cells.length;
        for (int spot = 0; pass <= MOST_WIDENING && spot < wide.length; spot++) {
            tryToAdd(wide, spot, widest[spot], goal);
        }
        for (int spot = 0; pass * Integer.bitCount(widest[0]) <= MOST_WIDENING && spot < wide.length; spot++) {
            for (int rest = byDigit.test(spot) ? widest[spot] & ~wide[spot] : 0; rest != 0; rest &= rest - 1) {
                tryToAdd(wide, spot, rest & -rest, goal);
            }
        }
        return wide;
    }

    private void tryToAdd(int[] masks, int spot, int digits, int[] goal) {
        int before = masks[spot];
        if ((digits & ~before) == 0) {
            return;
        }
        masks[spot] |= digits;
        int[] left = narrowed(masks);
        for (int i = 0; i < left.length; i++) {
            if ((left[i] & ~goal[i]) != 0) {
                masks[spot] = before;
                return;
            }
        }
    }
}
