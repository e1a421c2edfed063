package dev.ninefold.grade;

/**
 * How much work a puzzle is for a person, where the rating tells only its hardest step. The player imagined here fills
 * all open singles of the easiest kind in one <em>round</em>, looks again, and turns to harder techniques, in the
 * teaching order, only when there is no single.
 *
 * @param blanks the cells to fill
 * @param search how hard the singles are to find: over all rounds, the sum of blanks per open hidden single, each
 *     weighed by the share of the grid that is still blank
 * @param deduction the sum of the ratings of the steps that are not singles
 */
public record Effort(int blanks, double search, double deduction) {
    // Seconds for each unit, from `benchmarks/run effort`.
    private static final double PER_BLANK = 4.33;
    private static final double PER_SEARCH = 2.32;
    private static final double PER_DEDUCTION = 7.67;

    /** The three parts in one figure, to a tenth: about the minutes that a practised player takes on a screen. */
    public double minutes() {
        return Math.round((PER_BLANK * blanks + PER_SEARCH * search + PER_DEDUCTION * deduction) / 6) / 10.0;
    }
}
