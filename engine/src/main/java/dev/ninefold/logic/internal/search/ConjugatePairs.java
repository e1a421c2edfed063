package dev.ninefold.logic.internal.search;

import dev.ninefold.internal.IntList;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;

/** The houses in which one digit has exactly two places. Each gives a strong link: one of its two ends is true. */
public final class ConjugatePairs {
    private final IntList houses = new IntList();
    private final IntList ends = new IntList();

    public void load(CandidateState state, int digit) {
        houses.clear();
        ends.clear();
        for (int house = 0; house < state.tables.houseCount; house++) {
            int places = state.places(house, digit);
            if (Integer.bitCount(places) == 2) {
                houses.add(house);
                ends.add(state.tables.cellsOf[house][Bits.lowest(places)]);
                ends.add(state.tables.cellsOf[house][Bits.lowest(places & (places - 1))]);
            }
        }
    }

    /** The number of ends. Those of one pair are numbered 2k and 2k + 1. */
    public int ends() {
        return ends.size();
    }

    public int cell(int end) {
        return ends.get(end);
    }

    /** The cell at the other end. */
    public int partner(int end) {
        return ends.get(end ^ 1);
    }

    public int house(int end) {
        return houses.get(end >> 1);
    }
}
