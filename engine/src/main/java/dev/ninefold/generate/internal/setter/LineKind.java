package dev.ninefold.generate.internal.setter;

import java.util.Arrays;

/** The lines that the generator draws. Lengths and numbers are those of a 9x9 grid with one kind. */
enum LineKind {
    THERMO("thermo", 3, 6, 9) {
        @Override
        boolean mayGoOn(int[] digits, int length, int size) {
            return digits[length - 1] > digits[length - 2];
        }
    },
    ARROW("arrow", 3, 4, 10) {
        @Override
        boolean mayGoOn(int[] digits, int length, int size) {
            return Arrays.stream(digits, 1, length).sum() <= digits[0];
        }

        @Override
        boolean holds(int[] digits, int length) {
            return Arrays.stream(digits, 1, length).sum() == digits[0];
        }
    },
    WHISPER("whisper", 3, 7, 8) {
        @Override
        boolean mayGoOn(int[] digits, int length, int size) {
            return Math.abs(digits[length - 1] - digits[length - 2]) >= (size + 1) / 2;
        }
    },
    RENBAN("renban", 3, 5, 10) {
        @Override
        boolean mayGoOn(int[] digits, int length, int size) {
            int mask = maskOf(digits, length);
            return Integer.bitCount(mask) == length
                    && Integer.highestOneBit(mask) / Integer.lowestOneBit(mask) < 1 << longest(size);
        }

        @Override
        boolean holds(int[] digits, int length) {
            int mask = maskOf(digits, length);
            return Integer.bitCount(mask + Integer.lowestOneBit(mask)) == 1;
        }
    };

    final String rule;
    final int usualNumber;
    private final int shortest;
    private final int longest;

    LineKind(String rule, int shortest, int longest, int usualNumber) {
        this.rule = rule;
        this.shortest = shortest;
        this.longest = longest;
        this.usualNumber = usualNumber;
    }

    int shortest(int size) {
        return this == ARROW ? shortest : Math.min(shortest, longest(size));
    }

    /** On a small grid, a line with every digit would say too much or nothing. */
    int longest(int size) {
        return Math.max(this == ARROW ? shortest : 2, Math.min(longest, this == ARROW ? size - 2 : size - 1));
    }

    /**
     * Whether the first digits of a line, of which all but the last have passed, could begin one that keeps the rule.
     */
    abstract boolean mayGoOn(int[] digits, int length, int size);

    /** Whether digits that {@link #mayGoOn} keep the rule if the line ends there. */
    boolean holds(int[] digits, int length) {
        return true;
    }

    private static int maskOf(int[] digits, int length) {
        return Arrays.stream(digits, 0, length).reduce(0, (mask, digit) -> mask | 1 << digit);
    }
}
