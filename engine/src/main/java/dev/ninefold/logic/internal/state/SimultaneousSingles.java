package dev.ninefold.logic.internal.state;

import dev.ninefold.internal.IntList;

/** The singles of a position taken all at once, so that no order among them matters. */
public final class SimultaneousSingles {
    private SimultaneousSingles() {}

    /** The number of cells that are some digit's only place in a house. */
    public static int hiddenSingles(CandidateState state) {
        long[] cells = new long[state.tables.words];
        for (int house = 0; house < state.hiddenSingles.length; house++) {
            for (int digits = state.hiddenSingles[house]; digits != 0; digits &= digits - 1) {
                Bits.add(cells, 0, state.firstPlace(house, Bits.lowest(digits)));
            }
        }
        int count = 0;
        for (long word : cells) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** Places the singles of the easiest kind that has any, but none that they open in turn. */
    public static boolean placeEasiest(CandidateState state) {
        IntList singles = new IntList();
        listHidden(state, state.tables.boxCount, singles);
        if (singles.size() == 0) {
            listHidden(state, state.tables.houseCount, singles);
        }
        if (singles.size() == 0) {
            listNaked(state, singles);
        }
        for (int i = 0; i < singles.size(); i++) {
            int cell = singles.get(i) >> 5;
            int digit = singles.get(i) & 31;
            if ((state.candidates[cell] >> digit & 1) != 0) {
                state.place(cell, digit);
            }
        }
        return singles.size() > 0;
    }

    /** Lists, as {@code cell << 5 | digit}, the hidden singles of the first houses and the last cell of any. */
    private static void listHidden(CandidateState state, int houses, IntList singles) {
        for (int house = 0; house < state.hiddenSingles.length; house++) {
            if (house < houses || Integer.bitCount(state.blank[house]) == 1) {
                for (int digits = state.hiddenSingles[house]; digits != 0; digits &= digits - 1) {
                    singles.add(state.firstPlace(house, Bits.lowest(digits)) << 5 | Bits.lowest(digits));
                }
            }
        }
    }

    private static void listNaked(CandidateState state, IntList singles) {
        for (int cell = 0; cell < state.candidates.length; cell++) {
            if (Integer.bitCount(state.candidates[cell]) == 1) {
                singles.add(cell << 5 | Bits.lowest(state.candidates[cell]));
            }
        }
    }
}
