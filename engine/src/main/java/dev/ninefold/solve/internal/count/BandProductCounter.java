package dev.ninefold.solve.internal.count;

import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.internal.Search;
import java.util.Arrays;
import java.util.Comparator;

/**
 * Counts a classic puzzle's solutions by multiplying. Once it is settled which three digits each box has in each
 * column, the bands no longer touch, so the count is
 *
 * <pre>
 *   the sum, over the ways to partition each of the three stacks, of
 *       fillings of the top band x fillings of the middle band x fillings of the bottom band
 * </pre>
 *
 * <p>The work follows the number of partitions, which each given cuts to a third, and not the number of solutions.
 */
final class BandProductCounter {
    /** A step is this many iterations of an innermost loop, which take about as long as one guess. */
    static final int WORK_PER_STEP = 256;

    /** What it costs to fetch three rows. */
    private static final int WORK_PER_PAIR = 32;

    /** The one with the most ways comes last, where ways are cheapest. */
    private final StackPartitions[] stacks = new StackPartitions[3];

    private final double cost;

    private BandProductCounter(Grid puzzle, boolean transposed) {
        Arrays.setAll(
                stacks,
                stack -> new StackPartitions(i -> {
                    int column = 3 * stack + i % 3;
                    return puzzle.allowed(transposed ? 9 * column + i / 3 : 9 * (i / 3) + column);
                }));
        Arrays.sort(stacks, Comparator.comparingInt(stack -> stack.size));
        cost = (double) stacks[0].size * stacks[1].size * (stacks[2].size + WORK_PER_PAIR)
                + BandFillings.cost(0, stacks)
                + BandFillings.cost(1, stacks)
                + BandFillings.cost(2, stacks);
    }

    /** The puzzle as it stands or transposed, whichever costs less. The fewer marks it has left, the better. */
    static BandProductCounter of(Grid puzzle) {
        BandProductCounter upright = new BandProductCounter(puzzle, false);
        BandProductCounter transposed = new BandProductCounter(puzzle, true);
        return transposed.cost < upright.cost ? transposed : upright;
    }

    /** A forecast of the iterations of the innermost loops. */
    double cost() {
        return cost;
    }

    /** A part is a run of the pairs of ways to partition the first two stacks. */
    Search.Tally count(long limit, int part, int parts, Budget budget) {
        BandFillings top = new BandFillings(0, stacks);
        BandFillings middle = new BandFillings(1, stacks);
        BandFillings bottom = new BandFillings(2, stacks);
        int[] ends = new int[stacks[2].partitions[0].length];
        for (int way = 0; way < stacks[2].size; way++) {
            ends[stacks[2].ways[0][way]] = way + 1;
        }
        long pairs = (long) stacks[0].size * stacks[1].size;
        long end = boundary(pairs, part + 1L, parts);
        long solutions = 0;
        long work = 0;
        for (long pair = boundary(pairs, part, parts); pair < end && solutions < limit; pair++) {
            budget.cancellation().throwIfCancelled();
            int first = (int) (pair / stacks[1].size);
            int second = (int) (pair % stacks[1].size);
            long sum = sum(top.row(first, second), middle.row(first, second), bottom.row(first, second), ends);
            work += stacks[2].size + WORK_PER_PAIR;
            if ((work + top.work + middle.work + bottom.work) / WORK_PER_STEP > budget.maxSteps()) {
                return new Search.Tally(solutions, true);
            }
            solutions += Math.min(sum, limit - solutions);
        }
        return new Search.Tally(solutions, false);
    }

    private static long boundary(long pairs, long part, int parts) {
        return pairs / parts * part + pairs % parts * part / parts;
    }

    /**
     * No band has more than 1,728 fillings for one partition, and at most 56 ways share one, so an int holds theirs.
     */
    private long sum(char[] top, char[] middle, char[] bottom, int[] ends) {
        char[] middles = stacks[2].ways[1];
        char[] bottoms = stacks[2].ways[2];
        long sum = 0;
        int start = 0;
        for (int partition = 0; partition < ends.length; partition++) {
            if (top[partition] != 0) {
                int rest = 0;
                for (int way = start; way < ends[partition]; way++) {
                    rest += middle[middles[way]] * bottom[bottoms[way]];
                }
                sum += (long) top[partition] * rest;
            }
            start = ends[partition];
        }
        return sum;
    }
}
