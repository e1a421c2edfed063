package dev.ninefold.logic.internal;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the houses, or the digits, in which a finder found nothing. A step changes only a few of them, and the rest
 * need no second look.
 */
public final class Memo {
    private final int[] barrenAt;
    private int @Nullable [] versions;

    public Memo(int count) {
        barrenAt = new int[count];
    }

    /** Whether nothing has changed since a vain search, by {@link Marks#houseVersion} or {@link Marks#digitVersion}. */
    @SuppressWarnings("ReferenceEquality") // Another array means another position.
    public boolean isBarren(int[] current, int index) {
        if (current != versions) {
            versions = current;
            Arrays.fill(barrenAt, -1);
        }
        return barrenAt[index] == current[index];
    }

    /** Notes that nothing was found, unless this search has found anything at all or was cut short. */
    public void searched(int[] current, int index, Findings out) {
        if (out.count() == 0 && !out.isExhausted()) {
            barrenAt[index] = current[index];
        }
    }
}
