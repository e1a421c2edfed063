package dev.ninefold.logic.internal.rule;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.part.RulePart;
import dev.ninefold.logic.internal.search.Finder;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the parts of a puzzle's rules for one technique, the easiest first. A part that gave nothing is not
 * looked at again until one of its cells changes.
 */
abstract class PartSearch implements Finder {
    /** The rating of a part that the technique does not look at. */
    static final int NEVER = Integer.MAX_VALUE;

    private final Technique technique;
    private final RulePart[] parts;
    private final int[] fruitlessAt;
    private @Nullable CandidateState searched;

    /** Room for the masks of any part. */
    final int[] masks;

    PartSearch(Technique technique, LayoutTables tables) {
        this.technique = technique;
        parts = tables.rules().parts;
        fruitlessAt = new int[parts.length];
        masks = new int[tables.rules().longest];
    }

    /** The rating of a step in a part with so many blank cells, or {@link #NEVER}. */
    abstract int rating(RulePart part, int blanks);

    /** Writes what a part gives into a step, which may be nothing. */
    abstract void examine(CandidateState state, RulePart part, StepBuilder step);

    /** For each part, a number that changes whenever it may have come to give something. Only a filled part's is 0. */
    int[] versions(CandidateState state) {
        return state.partVersion;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Another state is another position.
    public final void find(CandidateState state, StepCollector out) {
        if (state != searched) {
            searched = state;
            Arrays.fill(fruitlessAt, 0);
        }
        int easiest = technique.baseRating().tenths();
        while (out.isWorthSeeking(easiest)) {
            easiest = pass(state, easiest, out);
        }
    }

    /** Examines the parts of one rating, and returns the next rating that a part has. */
    private int pass(CandidateState state, int rating, StepCollector out) {
        int next = NEVER;
        int[] versions = versions(state);
        for (int index = 0; index < parts.length; index++) {
            int version = versions[index];
            if (version == fruitlessAt[index]) {
                continue;
            }
            RulePart part = parts[index];
            int own = state.partBlanks[index] == 0 ? NEVER : rating(part, state.partBlanks[index]);
            if (own != rating) {
                next = own > rating ? Math.min(next, own) : next;
                fruitlessAt[index] = own == NEVER ? version : fruitlessAt[index];
                continue;
            }
            if (!out.spend(part.cost())) {
                return NEVER;
            }
            StepBuilder step = out.newStep();
            examine(state, part, step);
            if (!step.hasEffect()) {
                fruitlessAt[index] = version;
            } else if (out.report(technique, rating)) {
                return NEVER;
            }
        }
        return next;
    }
}
