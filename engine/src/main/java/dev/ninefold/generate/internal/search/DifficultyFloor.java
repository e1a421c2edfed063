package dev.ninefold.generate.internal.search;

import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import org.jspecify.annotations.Nullable;

/**
 * What keeps a puzzle from being too easy: the {@code easier} techniques must get stuck and, if one is required, the
 * {@code next} technique must have a step there.
 */
record DifficultyFloor(LimitedReasoner easier, @Nullable LimitedReasoner next) {
    /** Ratings at which {@link #closeness} looks for the technique. */
    private static final int[] STAGES = {0, 12, 15, 25, 28, 30, 34, 36, 40, 44, 49, 50, 52, 56, 62};

    static DifficultyFloor below(int tenths, Budget budget) {
        return new DifficultyFloor(LimitedReasoner.upTo(tenths - 1, budget), null);
    }

    static DifficultyFloor before(Technique sought, Budget budget) {
        // An AIC can do all that the later sets and chains can, so it cannot be asked to get stuck before them.
        Technique end = sought.isIn(Order.SCALE) || sought.compareTo(Technique.AIC) < 0 ? sought : Technique.AIC;
        return new DifficultyFloor(
                LimitedReasoner.around(sought, each -> each.compareTo(end) < 0, budget),
                LimitedReasoner.around(sought, each -> each == sought, budget));
    }

    /** Takes the easier steps, and returns whether they get stuck as they should. */
    boolean holdsIn(Position position) {
        return easier.isStoppedBy(position) && (next == null || next.hasStep(position));
    }

    /**
     * How close a puzzle comes to needing the technique. Its pattern is often there at first, and then destroyed by
     * easier steps. The more kinds of those it survives, the less of the puzzle has to change.
     */
    int closeness(Position position) {
        int outlasted = 0;
        for (int stage = 0; stage < STAGES.length && next != null; stage++) {
            if (easier.cappedAt(STAGES[stage]).finishes(position)) {
                break;
            }
            if (next.hasStep(position)) {
                outlasted = stage + 1;
            }
        }
        return outlasted;
    }
}
