package dev.ninefold.generate.internal.rules;

import dev.ninefold.generate.internal.setter.Draft;

/** A draft with exactly one solution, and its hardest step in tenths. */
record JudgedDraft(Draft draft, int rating) {
    /** The rating of a draft that only a search has solved. */
    static final int UNRATED = Integer.MAX_VALUE;

    int clues() {
        return draft.givens().clues();
    }
}
