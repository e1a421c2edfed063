package dev.ninefold.logic.internal.state;

import dev.ninefold.logic.Candidate;
import java.util.Comparator;

/** The order in which a step lists candidates. */
public final class CandidateOrder {
    public static final Comparator<Candidate> BY_CELL_THEN_DIGIT =
            Comparator.comparingInt(Candidate::cell).thenComparingInt(Candidate::digit);

    private CandidateOrder() {}
}
