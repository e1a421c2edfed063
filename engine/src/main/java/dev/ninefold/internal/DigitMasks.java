package dev.ninefold.internal;

import java.util.List;
import java.util.stream.IntStream;

/** Works on masks of digits, in which bit 0 stands for the digit 1. Only {@link #sum} is for hot loops. */
public final class DigitMasks {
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
