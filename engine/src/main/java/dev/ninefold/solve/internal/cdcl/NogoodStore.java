package dev.ninefold.solve.internal.cdcl;

import dev.ninefold.internal.IntList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What a search has learned: sets of literals that cannot all hold. When all but one hold, the opposite of that one
 * follows. Each nogood is watched from its first two literals only, and a watch moves on when its literal comes to
 * hold.
 *
 * <p>The nogoods lie end to end in one list, each as {@code length, glue, literals...}. The glue, or literal block
 * distance, is the number of levels that its literals came from; the fewer, the more useful a nogood tends to be.
 */
final class NogoodStore {
    private static final int GLUE = 1;
    private static final int LITERALS = 2;

    /** Bounds the memory of a search, at 8 MB here. */
    private static final int MOST_INTS = 2_000_000;

    private final IntList store = new IntList();
    /**
     * For each literal, pairs: where a nogood starts, and a blocker: a literal that, while it holds, keeps that nogood
     * from applying.
     */
    private final @Nullable IntList[] watches;

    private int count;

    NogoodStore(int cells) {
        watches = new IntList[cells * Literal.PER_CELL];
    }

    void clear() {
        dropWatches();
        store.length = 0;
        count = 0;
    }

    boolean isEmpty() {
        return count == 0;
    }

    /** Whether the store has ever passed 1 MB. Clearing it frees nothing. */
    boolean isLarge() {
        return store.values.length > (1 << 20) / Integer.BYTES;
    }

    boolean exceeds(int most) {
        return count > most || store.length > MOST_INTS;
    }

    /** Keeps a nogood of two or more literals, the newest two first, and returns where it starts. */
    int add(IntList literals, int glue) {
        int start = store.length;
        store.add(literals.length);
        store.add(glue);
        for (int i = 0; i < literals.length; i++) {
            store.add(literals.values[i]);
        }
        watchFirstTwo(start);
        count++;
        return start;
    }

    /** Lists the literals from which a nogood ruled out its first. */
    void explain(int start, IntList causes) {
        int[] all = store.values;
        for (int i = 1; i < all[start]; i++) {
            causes.add(all[start + LITERALS + i]);
        }
    }

    /** Draws the conclusions from a literal that has come to hold. Returns false at a conflict. */
    boolean propagate(int literal, Trail trail) {
        IntList watching = watches[literal];
        return watching == null || propagate(literal, watching, trail);
    }

    private boolean propagate(int literal, IntList watching, Trail trail) {
        int[] all = store.values;
        int[] pairs = watching.values;
        int length = watching.length;
        int kept = 0;
        boolean fine = true;
        for (int i = 0; i < length; i += 2) {
            int start = pairs[i];
            int blocker = pairs[i + 1];
            if (fine && !trail.holds(blocker)) {
                int first = start + LITERALS;
                int other = all[first] ^ all[first + 1] ^ literal;
                blocker = Literal.opposite(other);
                if (!trail.holds(blocker)) {
                    all[first] = other;
                    int end = first + all[start];
                    int next = first + 2;
                    while (next < end && trail.holds(all[next])) {
                        next++;
                    }
                    if (next < end) {
                        all[first + 1] = all[next];
                        all[next] = literal;
                        watch(all[first + 1], start, blocker);
                        continue;
                    }
                    all[first + 1] = literal;
                    fine = trail.add(blocker, Trail.becauseOfNogood(start));
                }
            }
            pairs[kept++] = start;
            pairs[kept++] = blocker;
        }
        watching.length = kept;
        return fine;
    }

    /** Keeps the better half: least glue first, then newest. The survivors move, so no reason may still name one. */
    void halve() {
        dropWatches();
        int[] all = store.values;
        long[] ranked = new long[count];
        for (int i = 0, start = 0; i < count; i++, start += LITERALS + all[start]) {
            ranked[i] = ((long) all[start + GLUE] << 32) + (Integer.MAX_VALUE - start);
        }
        Arrays.sort(ranked);
        count /= 2;
        int[] starts = new int[count];
        Arrays.setAll(starts, i -> Integer.MAX_VALUE - (int) ranked[i]);
        Arrays.sort(starts);
        store.length = 0;
        for (int start : starts) {
            int ints = LITERALS + all[start];
            System.arraycopy(all, start, all, store.length, ints);
            watchFirstTwo(store.length);
            store.length += ints;
        }
    }

    private void watchFirstTwo(int start) {
        int first = store.values[start + LITERALS];
        int second = store.values[start + LITERALS + 1];
        watch(first, start, Literal.opposite(second));
        watch(second, start, Literal.opposite(first));
    }

    private void watch(int literal, int start, int blocker) {
        IntList watching = watchesOf(literal);
        watching.add(start);
        watching.add(blocker);
    }

    private void dropWatches() {
        int[] all = store.values;
        for (int start = 0; start < store.length; start += LITERALS + all[start]) {
            watchesOf(all[start + LITERALS]).length = 0;
            watchesOf(all[start + LITERALS + 1]).length = 0;
        }
    }

    private IntList watchesOf(int literal) {
        IntList watching = watches[literal];
        if (watching == null) {
            watching = new IntList(8);
            watches[literal] = watching;
        }
        return watching;
    }
}
