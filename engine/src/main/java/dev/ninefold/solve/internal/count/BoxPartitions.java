package dev.ninefold.solve.internal.count;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The ways to fill one classic box. A <i>partition</i> gives three digits to each of three parallel lines, and there
 * are 1,680. A filling is a partition among the columns together with one among the rows.
 *
 * <pre>
 *  26 ....... 18  17 ........ 9  8 ......... 0
 *    third line    second line     first line      each a set of three digits
 * </pre>
 *
 * <p>Three boxes of a stack or a band fit together when their partitions share no bit, so any two determine the third.
 */
final class BoxPartitions {
    static final int COUNT = 1680;
    static final int EVERY_BIT = (1 << 27) - 1;

    private static final int DIGITS = 0x1ff;
    private static final int TWO_LINES = (1 << 18) - 1;
    private static final int[] TRIPLES = IntStream.rangeClosed(0, DIGITS)
            .filter(set -> Integer.bitCount(set) == 3)
            .toArray();
    private static final int[] ALL = new int[COUNT];
    private static final short[] NUMBERS = new short[TWO_LINES + 1];

    static {
        short number = 0;
        for (int first : TRIPLES) {
            for (int second : TRIPLES) {
                if ((first & second) == 0) {
                    ALL[number] = first | second << 9 | (DIGITS ^ first ^ second) << 18;
                    NUMBERS[first | second << 9] = number++;
                }
            }
        }
    }

    /** For each line and set of three digits, the orders that its cells allow, as bits of the partition across. */
    private final int[][] orders = new int[3 << 9][];

    /** @param candidates the nine cells' masks, line by line */
    BoxPartitions(int[] candidates) {
        int[] none = {};
        Arrays.fill(orders, none);
        for (int line = 0; line < 3; line++) {
            for (int as = candidates[3 * line]; as != 0; as &= as - 1) {
                int a = as & -as;
                for (int bs = candidates[3 * line + 1] & ~a; bs != 0; bs &= bs - 1) {
                    int b = bs & -bs;
                    for (int cs = candidates[3 * line + 2] & ~a & ~b; cs != 0; cs &= cs - 1) {
                        int c = cs & -cs;
                        int at = line << 9 | a | b | c;
                        orders[at] = Arrays.copyOf(orders[at], orders[at].length + 1);
                        orders[at][orders[at].length - 1] = a | b << 9 | c << 18;
                    }
                }
            }
        }
    }

    /** From 0 to 1,679. */
    static int number(int partition) {
        return NUMBERS[partition & TWO_LINES];
    }

    /** The partitions among the lines that have a filling. */
    int[] possible() {
        return Arrays.stream(ALL).filter(partition -> fillings(partition) > 0).toArray();
    }

    int fillings(int partition) {
        return orders(partition, 0).length * orders(partition, 1).length * orders(partition, 2).length;
    }

    /** The partition across the lines, for each filling of a partition among them. */
    int[] across(int partition) {
        int[] across = new int[fillings(partition)];
        int count = 0;
        for (int first : orders(partition, 0)) {
            for (int second : orders(partition, 1)) {
                for (int third : orders(partition, 2)) {
                    across[count++] = first | second | third;
                }
            }
        }
        return across;
    }

    private int[] orders(int partition, int line) {
        return orders[(line << 9) | ((partition >>> (9 * line)) & DIGITS)];
    }
}
