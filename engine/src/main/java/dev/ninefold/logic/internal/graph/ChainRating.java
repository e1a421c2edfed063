package dev.ninefold.logic.internal.graph;

import dev.ninefold.logic.Technique;

/** What the length of an argument adds to its rating. */
public final class ChainRating {
    private ChainRating() {}

    public static int rating(Technique technique, int facts) {
        return technique.baseRating().tenths() + surcharge(facts);
    }

    /** A tenth for each of 4, 6, 8, 12, 16, 24, ... that the number of facts, less two, exceeds. */
    public static int surcharge(int facts) {
        int exceeded = facts - 3;
        if (exceeded < 4) {
            return 0;
        }
        // The thresholds are the numbers that read 10...0 or 110...0 in binary.
        int shift = 30 - Integer.numberOfLeadingZeros(exceeded);
        return 2 * shift - 1 + (exceeded >> shift & 1);
    }
}
