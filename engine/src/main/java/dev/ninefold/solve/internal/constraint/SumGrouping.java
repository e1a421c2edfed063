package dev.ninefold.solve.internal.constraint;

import dev.ninefold.internal.IntList;
import java.util.Arrays;

/**
 * Sorts the cells of a sum into groups of one weight whose digits all differ. The larger they are, the tighter its
 * bounds.
 */
final class SumGrouping {
    private final PeerSets peers;
    private final int[][] housesOf;
    private final int[] counts;

    /** A sum whose groups stand one after another, and where each ends. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Grouped(LinearSum sum, int[] ends) {}

    SumGrouping(SharedTables shared, PeerSets peers) {
        this.peers = peers;
        housesOf = shared.housesOf;
        counts = new int[shared.houseCount];
    }

    /** Each group starts as the most cells that one house has, and then takes any others that see them all. */
    Grouped group(LinearSum sum) {
        int[] cells = sum.cells().clone();
        int[] weights = sum.weights().clone();
        IntList ends = new IntList(4);
        if (allDiffer(cells, weights)) {
            ends.add(cells.length);
        } else {
            for (int start = 0; start < cells.length; start = ends.get(ends.length - 1)) {
                ends.add(fill(cells, weights, start));
            }
        }
        return new Grouped(new LinearSum(cells, weights, sum.total()), ends.toArray());
    }

    private boolean allDiffer(int[] cells, int[] weights) {
        for (int i = 1; i < cells.length; i++) {
            if (!joins(cells, weights, 0, i, i)) {
                return false;
            }
        }
        return true;
    }

    /** Gathers a group from an index on, and returns where it ends. */
    private int fill(int[] cells, int[] weights, int start) {
        int weight = weights[start];
        int fullest = housesOf[cells[start]][0];
        Arrays.fill(counts, 0);
        for (int i = start; i < cells.length; i++) {
            for (int j = 0; weights[i] == weight && j < housesOf[cells[i]].length; j++) {
                int house = housesOf[cells[i]][j];
                fullest = ++counts[house] > counts[fullest] ? house : fullest;
            }
        }
        int end = start;
        for (int i = start; i < cells.length; i++) {
            if (weights[i] == weight && Arrays.binarySearch(housesOf[cells[i]], fullest) >= 0) {
                swap(cells, weights, i, end++);
            }
        }
        for (int i = end; i < cells.length; i++) {
            if (joins(cells, weights, start, end, i)) {
                swap(cells, weights, i, end++);
            }
        }
        return end;
    }

    private boolean joins(int[] cells, int[] weights, int start, int end, int index) {
        boolean joins = weights[index] == weights[start];
        for (int member = start; joins && member < end; member++) {
            joins = peers.sees(cells[member], cells[index]);
        }
        return joins;
    }

    private static void swap(int[] cells, int[] weights, int i, int j) {
        int cell = cells[i];
        cells[i] = cells[j];
        cells[j] = cell;
        int weight = weights[i];
        weights[i] = weights[j];
        weights[j] = weight;
    }
}
