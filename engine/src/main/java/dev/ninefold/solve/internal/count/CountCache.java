package dev.ninefold.solve.internal.count;

import java.util.Arrays;

/**
 * The solution counts of positions met so far, in bounded memory. A key is what {@link SearchTree#describe} writes,
 * with the digits sorted, since renaming them changes no count. Whole keys are compared, so a count is never a guess.
 *
 * <pre>
 * bucket = entry entry         the one that took most work, and the latest
 * entry  = hash count work key
 * </pre>
 */
final class CountCache {
    static final long UNKNOWN = -1;

    private static final int COUNT = 1;
    private static final int WORK = 2;
    private static final int KEY = 3;

    /** 8 MB. The steps of a count depend on this, so it cannot follow the size of the heap. */
    private static final int MAX_LONGS = 1 << 20;

    private static final int FIRST_BUCKETS = 256;

    private final int digits;
    private final int width;
    private final int entry;
    private final long[] places;
    private final long[] order;
    private long[] table;
    private int buckets = FIRST_BUCKETS;
    private long stored;

    CountCache(int digits, int cells) {
        this.digits = digits;
        width = Math.ceilDiv(cells, Long.SIZE);
        entry = KEY + digits * width;
        places = new long[digits * width];
        order = new long[digits];
        table = new long[2 * entry * buckets];
    }

    /** Room for one entry, which {@link #find} fills in and {@link #store} takes. */
    long[] newEntry() {
        return new long[entry];
    }

    /** The count of a position, or {@link #UNKNOWN}. */
    long find(SearchTree tree, int depth, long[] sought) {
        tree.describe(depth, places);
        long hash = 0;
        for (int digit = 0; digit < digits; digit++) {
            long mixed = 0;
            for (int i = digit * width; i < (digit + 1) * width; i++) {
                mixed = (mixed + places[i]) * 0x9E3779B97F4A7C15L;
                mixed ^= mixed >>> 29;
            }
            hash += mixed * 0xBF58476D1CE4E5B9L;
            order[digit] = (mixed >>> 6 << 5) | digit;
        }
        sought[0] = hash;
        for (int digit = 0; digit < digits; digit++) {
            // Counting the smaller ones sorts without a branch.
            int rank = 0;
            for (long other : order) {
                rank += (int) ((other - order[digit]) >>> 63);
            }
            for (int i = 0; i < width; i++) {
                sought[KEY + rank * width + i] = places[digit * width + i];
            }
        }
        int at = bucket(hash);
        return holds(at, sought) ? table[at + COUNT] : holds(at + entry, sought) ? table[at + entry + COUNT] : UNKNOWN;
    }

    void store(long[] sought, long count, long work) {
        if (++stored > buckets && table.length < MAX_LONGS - 2 * entry) {
            grow();
        }
        sought[COUNT] = count;
        sought[WORK] = work;
        put(sought, 0);
    }

    private void put(long[] source, int from) {
        int at = bucket(source[from]);
        if (source[from + WORK] < table[at + WORK]) {
            // Lowering its work lets newer positions replace it, once the search has moved on.
            table[at + WORK]--;
            at += entry;
        }
        System.arraycopy(source, from, table, at, entry);
    }

    private void grow() {
        long[] old = table;
        buckets = Math.min(4 * buckets, MAX_LONGS / (2 * entry));
        table = new long[2 * entry * buckets];
        for (int at = 0; at < old.length; at += entry) {
            if (old[at + WORK] > 0) {
                put(old, at);
            }
        }
    }

    /** An empty entry matches nothing, since a position that is looked up has an open cell. */
    private boolean holds(int at, long[] sought) {
        return table[at] == sought[0] && Arrays.equals(table, at + KEY, at + entry, sought, KEY, entry);
    }

    private int bucket(long hash) {
        return 2 * entry * (int) Math.unsignedMultiplyHigh(hash, buckets);
    }
}
