package dev.ninefold.solve.internal.constraint;

import dev.ninefold.grid.House;
import dev.ninefold.grid.Layout;
import dev.ninefold.internal.IntList;
import dev.ninefold.internal.SeededRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Finds sums that follow from a puzzle's own and from its houses, each of which adds up to 45. Players know them as
 * innies and outies.
 *
 * <p>Sums may be added to and subtracted from each other. The result is useful if it has little <i>slack</i>: few
 * cells, or a total near the least or the most that they can reach. So this starts from each block of houses and from
 * each of the puzzle's sums, and adds or subtracts other sums for as long as the slack falls.
 */
final class ImpliedSums {
    /** Slack is counted in sixteenths of a digit. */
    private static final int UNIT = 16;

    /** The slack of one cell for each digit of its range. It is less than half a digit, since neighbours differ. */
    private static final int REACH = 6;

    /** The most slack that is kept, in cells that have all their digits. */
    private static final int MOST_SLACK = 6;

    /** More than this costs more at each guess than it saves. A larger grid gets more, by its cells. */
    private static final int MOST_SUMS_ON_81_CELLS = 60;

    /** Bounds the steps from one start. Sums that contradict each other would lower the slack without end. */
    private static final int MOST_PASSES = 8;

    /** A sum of up to {@link #LONGEST_LOOSE} cells is loose if it has more slack than so many cells. */
    private static final int LOOSE_SLACK = 2;

    private static final int LONGEST_LOOSE = 12;

    /**
     * A sum is tried only if the cells that it does not share with the one being built outnumber the others by this at
     * most.
     */
    private static final int OUTSIDE = 2;

    /** A sum that was found. If it is {@code loose}, its bounds cut nothing until most of its cells are filled. */
    record Implied(LinearSum sum, int slack, boolean loose) {}

    private final List<House> houses;
    private final int ownCount;
    private final int cellSlack;
    /** The puzzle's sums, and then those of the houses. */
    private final LinearSum[] sums;
    /** How far each total is from what its cells give when each has the middle of its digits. */
    private final int[] offsets;
    /** A hash of each sum's weights on open cells. Hashes add up as the sums do. */
    private final long[] hashes;
    /** The cells of each sum, in as many longs as {@link #support} has. */
    private final long[] scopes;
    /** How far each cell's digit can be from its middle. */
    private final int[] reaches;

    private final List<Implied> found = new ArrayList<>();
    private final Set<Long> seen = new HashSet<>();

    // The sum that is being built.
    private final int[] weights;
    private final long[] support;
    private int total;
    private int offset;
    private int reach;
    private long hash;

    ImpliedSums(Layout layout, List<LinearSum> own, int[] candidates) {
        houses = layout.fullHouses();
        ownCount = own.size();
        int size = layout.size();
        cellSlack = REACH * (size - 1);
        weights = new int[candidates.length];
        support = new long[Math.ceilDiv(candidates.length, Long.SIZE)];
        reaches = new int[candidates.length];
        int[] middles = new int[candidates.length];
        long[] keys = new long[candidates.length];
        SeededRandom random = new SeededRandom(0, 0);
        for (int cell = 0; cell < candidates.length; cell++) {
            int low = Integer.numberOfTrailingZeros(candidates[cell]) + 1;
            int high = Integer.SIZE - Integer.numberOfLeadingZeros(candidates[cell]);
            middles[cell] = (low + high) * UNIT / 2;
            reaches[cell] = (high - low) * REACH;
            keys[cell] = high == low ? 0 : random.nextLong();
        }
        int[] ones = new int[size];
        Arrays.fill(ones, 1);
        sums = own.toArray(new LinearSum[ownCount + houses.size()]);
        for (int i = 0; i < houses.size(); i++) {
            sums[ownCount + i] = new LinearSum(houses.get(i).cells(), ones, size * (size + 1) / 2);
        }
        offsets = new int[sums.length];
        hashes = new long[sums.length];
        scopes = new long[sums.length * support.length];
        for (int i = 0; i < sums.length; i++) {
            offsets[i] = sums[i].total() * UNIT;
            for (int j = 0; j < sums[i].cells().length; j++) {
                int cell = sums[i].cells()[j];
                offsets[i] -= sums[i].weights()[j] * middles[cell];
                hashes[i] += sums[i].weights()[j] * keys[cell];
                scopes[i * support.length + (cell >> 6)] |= 1L << cell;
            }
            seen.add(Math.abs(hashes[i]));
        }
    }

    /** Those with the least slack first. If the sums contradict each other, one may have no cells. */
    List<Implied> find() {
        for (int first = 0; first < houses.size(); first++) {
            House.Kind kind = houses.get(first).kind();
            boolean lines = kind == House.Kind.ROW || kind == House.Kind.COLUMN;
            for (int last = first; last < houses.size() && houses.get(last).kind() == kind; last++) {

                // Lines are taken in runs, and other houses singly and in twos.
                int end = lines ? last : Math.min(last, first + 1);
                descendFromBlock(first, end, last, false);
                descendFromBlock(first, end, last, true);
            }
        }
        for (int i = 0; i < ownCount; i++) {
            start(i);
            if (descend(sums.length, i, true)) {
                keep();
            }
        }
        found.sort(Comparator.comparingInt(Implied::slack));
        return found.subList(0, Math.min(found.size(), MOST_SUMS_ON_81_CELLS * Math.max(81, weights.length) / 81));
    }

    /**
     * Starts from a run of houses and one more. The puzzle's own sums go first, as they leave the innies and outies.
     */
    private void descendFromBlock(int first, int end, int other, boolean byTotal) {
        start(ownCount + other);
        for (int house = first; house < end; house++) {
            add(ownCount + house, 1);
        }
        if (descend(ownCount, -1, byTotal)) {
            keep();
            if (descend(sums.length, -1, true)) {
                keep();
            }
        }
    }

    private void start(int sum) {
        Arrays.fill(weights, 0);
        Arrays.fill(support, 0);
        total = 0;
        offset = 0;
        reach = 0;
        hash = 0;
        add(sum, 1);
    }

    /**
     * Tries the first so many sums but one, again and again. Returns whether any was taken.
     *
     * @param byTotal whether a more extreme total counts as less slack, as fewer cells always do
     */
    private boolean descend(int count, int except, boolean byTotal) {
        boolean any = false;
        for (int i = 0, untried = count, steps = MOST_PASSES * count; untried-- > 0 && steps-- > 0; ) {
            int sign = i == except ? 0 : lowersSlack(i, byTotal);
            if (sign != 0) {
                add(i, sign);
                any = true;
                untried = count;
            }
            i = i + 1 == count ? 0 : i + 1;
        }
        return any;
    }

    /** 1 if adding a sum lowers the slack, -1 if subtracting it does, or else 0. */
    private int lowersSlack(int index, boolean byTotal) {
        int[] cells = sums[index].cells();
        int shared = 0;
        for (int word = 0; word < support.length; word++) {
            shared += Long.bitCount(support[word] & scopes[index * support.length + word]);
        }
        if (shared == 0 || 2 * shared < cells.length - OUTSIDE) {
            return 0;
        }
        int[] theirs = sums[index].weights();
        int added = 0;
        int subtracted = 0;
        for (int j = 0; j < cells.length; j++) {
            int weight = weights[cells[j]];
            added += reaches[cells[j]] * (Math.abs(weight + theirs[j]) - Math.abs(weight));
            subtracted += reaches[cells[j]] * (Math.abs(weight - theirs[j]) - Math.abs(weight));
        }
        int sign = added < subtracted ? 1 : -1;
        int change = Math.min(added, subtracted);
        int after = Math.abs(offset + sign * offsets[index]);
        boolean lower = change < (byTotal ? after - Math.abs(offset) : 0) && change < 2 * cellSlack;
        // A sum of no open cells says nothing, unless its total is wrong.
        return lower && (reach + change > 0 || after > 0) ? sign : 0;
    }

    private void add(int index, int sign) {
        int[] cells = sums[index].cells();
        int[] theirs = sums[index].weights();
        for (int j = 0; j < cells.length; j++) {
            int cell = cells[j];
            int before = weights[cell];
            int after = before + sign * theirs[j];
            weights[cell] = after;
            reach += reaches[cell] * (Math.abs(after) - Math.abs(before));
            support[cell >> 6] ^= (long) ((before | -before) >>> 31 ^ (after | -after) >>> 31) << cell;
        }
        total += sign * sums[index].total();
        offset += sign * offsets[index];
        hash += sign * hashes[index];
    }

    private void keep() {
        int slack = reach - Math.abs(offset);
        if (reach == 0 ? offset != 0 : slack <= MOST_SLACK * cellSlack && seen.add(Math.abs(hash))) {
            IntList cells = new IntList();
            IntList kept = new IntList();
            for (int word = 0; word < support.length; word++) {
                for (long rest = support[word]; rest != 0; rest &= rest - 1) {
                    int cell = word << 6 | Long.numberOfTrailingZeros(rest);
                    cells.add(cell);
                    kept.add(weights[cell]);
                }
            }
            boolean loose = slack > LOOSE_SLACK * cellSlack && cells.length <= LONGEST_LOOSE;
            found.add(new Implied(new LinearSum(cells.toArray(), kept.toArray(), total), slack, loose));
        }
    }
}
