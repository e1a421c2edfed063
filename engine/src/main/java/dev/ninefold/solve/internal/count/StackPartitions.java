package dev.ninefold.solve.internal.count;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Every way to partition the digits among the columns of a stack's three boxes so that each column gets each digit
 * once.
 */
final class StackPartitions {
    /** For each band, its box by columns, and by rows. */
    final BoxPartitions[] byColumns = new BoxPartitions[3];

    final BoxPartitions[] byRows = new BoxPartitions[3];

    /** For each band, the partitions that its box has in some way. */
    final int[][] partitions = new int[3][];

    /** For each band and each way, an index into {@link #partitions}. The first band's indexes ascend. */
    final char[][] ways = new char[3][];

    final int size;

    /** @param candidates the mask at {@code 3 * row + column}, for the stack's nine rows and three columns */
    StackPartitions(IntUnaryOperator candidates) {
        for (int band = 0; band < 3; band++) {
            int[] rows = new int[9];
            int[] columns = new int[9];
            for (int i = 0; i < 9; i++) {
                rows[i] = candidates.applyAsInt(9 * band + i);
                columns[i % 3 * 3 + i / 3] = rows[i];
            }
            byRows[band] = new BoxPartitions(rows);
            byColumns[band] = new BoxPartitions(columns);
        }
        int[] triples = triples();
        size = triples.length / 3;
        for (int band = 0; band < 3; band++) {
            index(band, triples);
        }
    }

    private int[] triples() {
        int[] triples = new int[3 * 64];
        int count = 0;
        int[] middles = byColumns[1].possible();
        for (int top : byColumns[0].possible()) {
            for (int middle : middles) {
                int bottom = BoxPartitions.EVERY_BIT ^ top ^ middle;
                if ((top & middle) == 0 && byColumns[2].fillings(bottom) > 0) {
                    triples = count == triples.length ? Arrays.copyOf(triples, 2 * count) : triples;
                    triples[count++] = top;
                    triples[count++] = middle;
                    triples[count++] = bottom;
                }
            }
        }
        return Arrays.copyOf(triples, count);
    }

    private void index(int band, int[] triples) {
        int[] used = new int[BoxPartitions.COUNT];
        int[] places = new int[BoxPartitions.COUNT];
        int count = 0;
        ways[band] = new char[size];
        for (int way = 0; way < size; way++) {
            int partition = triples[3 * way + band];
            if (places[BoxPartitions.number(partition)] == 0) {
                used[count++] = partition;
                places[BoxPartitions.number(partition)] = count;
            }
            ways[band][way] = (char) (places[BoxPartitions.number(partition)] - 1);
        }
        partitions[band] = Arrays.copyOf(used, count);
    }

    /** The fillings of a band's box, over all its partitions. */
    double fillings(int band) {
        return Arrays.stream(partitions[band]).map(byColumns[band]::fillings).sum();
    }
}
