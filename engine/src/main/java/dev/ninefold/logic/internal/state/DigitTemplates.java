package dev.ninefold.logic.internal.state;

/**
 * Tells whether each candidate of a digit lies on a <em>template</em>: a way to put that digit in all the houses that
 * miss it. Then no pattern of that digit alone eliminates anything, and one search here spares those for fish, colors
 * and X-chains. Where the easy steps are spent, that holds for most digits.
 */
final class DigitTemplates {

    /** Beyond this many cells tried, the techniques are quicker. */
    private static final int MOST_TRIES = 400;

    private final CandidateState state;
    private final LayoutTables tables;

    /**
     * For each digit, one more than the version that was last looked at; negative if a candidate was on no template.
     */
    private final int[] checked;

    /** The candidates that are on no template so far, as the two words of a set. */
    private long uncoveredLow;

    private long uncoveredHigh;
    private int tries;

    DigitTemplates(CandidateState state) {
        this.state = state;
        tables = state.tables;
        checked = new int[tables.size];
    }

    /** False if some candidate is on no template, and also if that is not known. */
    boolean coverAll(int digit) {
        int version = state.digitVersion[digit] + 1;
        if (Math.abs(checked[digit]) != version) {
            checked[digit] = tables.houseSets.length > 0 && search(digit) ? version : -version;
        }
        return checked[digit] > 0;
    }

    /** The same for one candidate. */
    boolean cover(int cell, int digit) {
        tries = 0;
        return tables.houseSets.length > 0
                && completes(cell, housesMissing(digit), state.cellsWith[2 * digit], state.cellsWith[2 * digit + 1]);
    }

    private long housesMissing(int digit) {
        long houses = 0;
        for (int house = 0; house < tables.houseCount; house++) {
            houses |= (long) (state.missing[house] >> digit & 1) << house;
        }
        return houses;
    }

    private boolean search(int digit) {
        long houses = housesMissing(digit);
        long low = state.cellsWith[2 * digit];
        long high = state.cellsWith[2 * digit + 1];
        uncoveredLow = low;
        uncoveredHigh = high;
        tries = 0;
        while ((uncoveredLow | uncoveredHigh) != 0) {
            if (!completes(first(uncoveredLow, uncoveredHigh), houses, low, high)) {
                return false;
            }
        }
        return true;
    }

    /** Whether a cell and some of the open ones fill these houses. If so, they are covered. */
    private boolean completes(int cell, long houses, long openLow, long openHigh) {
        long left = houses & ~tables.houseSets[cell];
        long low = openLow & ~tables.peers[2 * cell];
        long high = openHigh & ~tables.peers[2 * cell + 1];
        if (left != 0) {
            int house = 2 * Long.numberOfTrailingZeros(left);
            long restLow = low & tables.cellSets[house];
            long restHigh = high & tables.cellSets[house + 1];
            while (true) {
                if ((restLow | restHigh) == 0 || ++tries > MOST_TRIES) {
                    return false;
                }
                boolean fresh = ((restLow & uncoveredLow) | (restHigh & uncoveredHigh)) != 0;
                int next = fresh ? first(restLow & uncoveredLow, restHigh & uncoveredHigh) : first(restLow, restHigh);
                if (completes(next, left, low, high)) {
                    break;
                }
                restLow &= ~lowBit(next);
                restHigh &= ~highBit(next);
            }
        }
        uncoveredLow &= ~lowBit(cell);
        uncoveredHigh &= ~highBit(cell);
        return true;
    }

    private static int first(long low, long high) {
        int inLow = Long.numberOfTrailingZeros(low);
        return inLow + (Long.numberOfTrailingZeros(high) & -(inLow >> 6));
    }

    private static long lowBit(int cell) {
        return (1L - (cell >> 6)) << cell;
    }

    private static long highBit(int cell) {
        return (long) (cell >> 6) << cell;
    }
}
