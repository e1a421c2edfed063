package dev.ninefold.internal;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Works on masks of digits, in which bit 0 stands for the digit 1. Only {@link #sum} is for hot loops. */
public final class DigitMasks {
    private static final int MOST_TRIED = 600;

    private DigitMasks() {}

    public static int of(List<Integer> digits) {
        return digits.stream().mapToInt(digit -> 1 << (digit - 1)).reduce(0, (a, b) -> a | b);
    }

    /** Each bit of a digit's position counts for its own worth, so this has no loop. */
    public static int sum(int mask) {
        return Integer.bitCount(mask)
                + Integer.bitCount(mask & 0xAAAA_AAAA)
                + 2 * Integer.bitCount(mask & 0xCCCC_CCCC)
                + 4 * Integer.bitCount(mask & 0xF0F0_F0F0)
                + 8 * Integer.bitCount(mask & 0xFF00_FF00)
                + 16 * Integer.bitCount(mask & 0xFFFF_0000);
    }

    /** The sets of so many digits of a mask that have a sum. It stops once it has more than {@code most}. */
    public static int[] combinations(int digits, int count, int sum, int most) {
        IntList sets = new IntList();
        addCombinations(0, digits, count, sum, most, sets);
        return sets.toArray();
    }

    /**
     * The sets of different digits with a sum that can be shared out among cells with these masks, those with the
     * lowest digits first. Empty if more than {@code most} do, or if there are too many to try.
     */
    public static Optional<int[]> fittingCombinations(int[] masks, int sum, int most) {
        int possible = 0;
        for (int mask : masks) {
            possible |= mask;
        }
        int[] sets = combinations(possible, masks.length, sum, MOST_TRIED);
        IntList fitting = new IntList();
        for (int i = 0; sets.length <= MOST_TRIED && i < sets.length && fitting.length <= most; i++) {
            if (canShareOut(sets[i], masks)) {
                fitting.add(Integer.reverse(sets[i]) >>> 1);
            }
        }
        if (sets.length > MOST_TRIED || fitting.length > most) {
            return Optional.empty();
        }
        int[] reversed = fitting.toArray();
        Arrays.sort(reversed);
        int[] ordered = new int[reversed.length];
        Arrays.setAll(ordered, i -> Integer.reverse(reversed[reversed.length - 1 - i] << 1));
        return Optional.of(ordered);
    }

    /** Whether each cell can have a digit of the set to itself. This is matching by augmenting paths. */
    private static boolean canShareOut(int set, int[] masks) {
        int[] owners = new int[Integer.SIZE];
        for (int cell = 0; cell < masks.length; cell++) {
            if (!findDigit(cell, masks, owners, new int[] {set})) {
                return false;
            }
        }
        return true;
    }

    /** @param owners for each digit, one more than the cell that has it, or 0 */
    private static boolean findDigit(int cell, int[] masks, int[] owners, int[] untried) {
        while ((masks[cell] & untried[0]) != 0) {
            int digit = Integer.numberOfTrailingZeros(masks[cell] & untried[0]);
            untried[0] &= ~(1 << digit);
            if (owners[digit] == 0 || findDigit(owners[digit] - 1, masks, owners, untried)) {
                owners[digit] = cell + 1;
                return true;
            }
        }
        return false;
    }

    private static void addCombinations(int set, int digits, int count, int sum, int most, IntList sets) {
        int spare = Integer.bitCount(digits) - count;
        if (spare < 0 || count < 0 || sets.length > most) {
            return;
        }
        int lowest = Integer.expand((1 << count) - 1, digits);
        int highest = Integer.expand(-1 << spare, digits);
        if (sum < sum(lowest) || sum > sum(highest)) {
            return;
        }
        if (count == 0) {
            sets.add(set);
        } else {
            int top = Integer.highestOneBit(digits);
            addCombinations(set | top, digits ^ top, count - 1, sum - sum(top), most, sets);
            addCombinations(set, digits ^ top, count, sum, most, sets);
        }
    }

    /** Ascending. */
    public static List<Integer> digits(int mask) {
        return IntStream.rangeClosed(1, Integer.SIZE - Integer.numberOfLeadingZeros(mask))
                .filter(digit -> (mask >> (digit - 1) & 1) != 0)
                .boxed()
                .toList();
    }
}
