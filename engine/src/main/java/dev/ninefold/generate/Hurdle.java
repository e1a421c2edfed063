package dev.ninefold.generate;

import dev.ninefold.logic.Position;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import org.jspecify.annotations.Nullable;

/**
 * What keeps a puzzle from being too easy: a skill that must get stuck and, if one is sought, the technique that must
 * lead on from there.
 */
record Hurdle(Skill easier, @Nullable Skill way) {
    /** Ratings at which {@link #nearness} looks for the technique. */
    private static final int[] STAGES = {0, 12, 15, 25, 28, 30, 34, 36, 40, 44, 49, 50, 52, 56, 62};

    static Hurdle below(int tenths, Budget budget) {
        return new Hurdle(Skill.upTo(tenths - 1, budget), null);
    }

    static Hurdle before(Technique sought, Budget budget) {
        return new Hurdle(
                Skill.around(sought, each -> each.compareTo(sought) < 0, budget),
                Skill.around(sought, each -> each == sought, budget));
    }

    /** Takes the easier steps, and returns whether they end at this hurdle. */
    boolean stands(Position position) {
        return easier.isStoppedBy(position) && (way == null || way.hasStep(position));
    }

    /**
     * How near a puzzle comes to needing the technique. Its pattern is often there at first, and spoilt by easier steps.
     * The more kinds of those it outlasts, the less has to change.
     */
    int nearness(Position position) {
        int outlasted = 0;
        for (int stage = 0; stage < STAGES.length && way != null; stage++) {
            if (easier.cappedAt(STAGES[stage]).finishes(position)) {
                break;
            }
            if (way.hasStep(position)) {
                outlasted = stage + 1;
            }
        }
        return outlasted;
    }
}
