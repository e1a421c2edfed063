package dev.ninefold.solve.internal.count;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * How many ways a band can be filled once the columns of its three boxes have their digits. The table has a row for
 * each pair of partitions in the first two boxes. Rows are made when they are wanted, and kept as far as a fixed space
 * allows.
 */
final class BandFillings {
    /** 4 MB. The steps of a count depend on this, so it cannot follow the size of the heap. */
    private static final int MAX_ENTRIES = 1 << 21;

    /** Two partitions share no bit once in 30 times, and about twice as often if the same givens shaped both. */
    private static final double FITTING_SHARE = 1 / 15.0;

    private final int band;
    private final StackPartitions[] stacks;
    private final int[] @Nullable [] firstRows = new int[BoxPartitions.COUNT][];
    private final int[] @Nullable [] secondRows = new int[BoxPartitions.COUNT][];

    /** For each partition among the third box's rows, the table columns of its fillings. */
    private final int[] @Nullable [] thirdColumns = new int[BoxPartitions.COUNT][];

    private final int[] columnOfPartition = new int[BoxPartitions.COUNT];
    private final char[] @Nullable [] rows;
    private final int[] keys;

    /** The iterations of the innermost loops so far. */
    long work;

    BandFillings(int band, StackPartitions[] stacks) {
        this.band = band;
        this.stacks = stacks;
        rows = new char[slots(band, stacks)][];
        keys = new int[rows.length];
        Arrays.fill(columnOfPartition, -1);
        int[] last = stacks[2].partitions[band];
        for (int column = 0; column < last.length; column++) {
            columnOfPartition[BoxPartitions.number(last[column])] = column;
        }
    }

    private static int slots(int band, StackPartitions[] stacks) {
        int objectHeader = 16;
        int room = MAX_ENTRIES / (stacks[2].partitions[band].length + objectHeader);
        return Math.clamp((long) stacks[0].partitions[band].length * stacks[1].partitions[band].length, 1, room);
    }

    /** A forecast of {@link #work} over a whole count. */
    static double cost(int band, StackPartitions[] stacks) {
        double firsts = stacks[0].partitions[band].length;
        double seconds = stacks[1].partitions[band].length;
        int slots = slots(band, stacks);
        double made = slots >= firsts * seconds
                ? firsts * seconds
                : stacks[0].size * (slots >= seconds ? seconds : stacks[1].size);
        double pairs = stacks[0].fillings(band) * stacks[1].fillings(band) / Math.max(1, firsts * seconds);
        return made * pairs * (1 + FITTING_SHARE * (4 + stacks[2].fillings(band) / BoxPartitions.COUNT));
    }

    /**
     * The counts for each partition of the third box, in ways of the first two stacks. It is valid until the next call.
     */
    char[] row(int firstWay, int secondWay) {
        int first = stacks[0].ways[band][firstWay];
        int second = stacks[1].ways[band][secondWay];
        int key = first * stacks[1].partitions[band].length + second;
        int slot = key % rows.length;
        char[] row = rows[slot];
        if (row == null) {
            row = new char[stacks[2].partitions[band].length];
            rows[slot] = row;
        } else if (keys[slot] == key) {
            return row;
        } else {
            Arrays.fill(row, (char) 0);
        }
        keys[slot] = key;
        fill(row, rowPartitions(firstRows, 0, first), rowPartitions(secondRows, 1, second));
        return row;
    }

    private void fill(char[] row, int[] firsts, int[] seconds) {
        work += row.length + (long) firsts.length * seconds.length;
        for (int first : firsts) {
            for (int second : seconds) {
                if ((first & second) == 0) {
                    int[] columns = columns(BoxPartitions.EVERY_BIT ^ first ^ second);
                    work += columns.length;
                    for (int column : columns) {
                        row[column]++;
                    }
                }
            }
        }
    }

    private int[] rowPartitions(int[] @Nullable [] known, int stack, int index) {
        int[] partitions = known[index];
        if (partitions == null) {
            partitions = stacks[stack].byColumns[band].across(stacks[stack].partitions[band][index]);
            known[index] = partitions;
        }
        return partitions;
    }

    private int[] columns(int rowPartition) {
        int[] columns = thirdColumns[BoxPartitions.number(rowPartition)];
        if (columns == null) {
            columns = Arrays.stream(stacks[2].byRows[band].across(rowPartition))
                    .map(partition -> columnOfPartition[BoxPartitions.number(partition)])
                    .filter(column -> column >= 0)
                    .toArray();
            thirdColumns[BoxPartitions.number(rowPartition)] = columns;
        }
        return columns;
    }
}
