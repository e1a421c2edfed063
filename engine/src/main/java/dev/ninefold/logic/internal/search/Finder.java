package dev.ninefold.logic.internal.search;

import dev.ninefold.logic.internal.state.CandidateState;

/**
 * The search for one technique, or for several that are found together. An instance serves one layout and one thread,
 * and may keep working memory. What grows faster than the grid does is counted in {@link StepCollector#memory()}.
 */
@FunctionalInterface
public interface Finder {
    /**
     * Describes steps to {@code out} until it asks for no more. The state is only read. It may hold easier steps, or
     * have no solution.
     */
    void find(CandidateState state, StepCollector out);

    /** A finder to take this one's place, which knows as much of the position but has let go of its large tables. */
    default Finder withoutTables() {
        return this;
    }
}
