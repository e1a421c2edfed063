package dev.ninefold.internal;

import java.util.List;
import java.util.stream.IntStream;

/** Turns a mask, in which bit 0 stands for the digit 1, into a list and back. Not for hot loops. */
public final class DigitMasks {
    private DigitMasks() {}

    public static int of(List<Integer> digits) {
        return digits.stream().mapToInt(digit -> 1 << (digit - 1)).reduce(0, (a, b) -> a | b);
    }

    public static int sum(int mask) {
        int sum = 0;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            sum += Integer.numberOfTrailingZeros(rest) + 1;
        }
        return sum;
    }

    /** Ascending. */
    public static List<Integer> digits(int mask) {
        return IntStream.rangeClosed(1, Integer.SIZE - Integer.numberOfLeadingZeros(mask))
                .filter(digit -> (mask >> (digit - 1) & 1) != 0)
                .boxed()
                .toList();
    }
}
