package dev.ninefold.logic.internal.search;

import dev.ninefold.logic.internal.state.CandidateState;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the houses, or the digits, in which a finder found nothing. A step changes only a few of them, and the rest
 * need no second look.
 */
public final class FruitlessSearches {
    private final int[] fruitlessAt;
    private int @Nullable [] versions;

    public FruitlessSearches(int count) {
        fruitlessAt = new int[count];
    }

    /**
     * Whether nothing has changed since a search that found nothing, by {@link CandidateState#houseVersion} or
     * {@link CandidateState#digitVersion}.
     */
    @SuppressWarnings("ReferenceEquality") // Another array means another position.
    public boolean canSkip(int[] current, int index) {
        if (current != versions) {
            versions = current;
            Arrays.fill(fruitlessAt, -1);
        }
        return fruitlessAt[index] == current[index];
    }

    /** Notes that nothing was found, unless this search has found anything at all or was cut short. */
    public void searched(int[] current, int index, StepCollector out) {
        if (out.count() == 0 && !out.isExhausted()) {
            fruitlessAt[index] = current[index];
        }
    }
}
