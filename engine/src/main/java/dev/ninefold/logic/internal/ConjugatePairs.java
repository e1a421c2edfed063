package dev.ninefold.logic.internal;

import dev.ninefold.internal.Ints;

/** The houses in which one digit has exactly two places. Each gives a strong link: one of its two ends is true. */
final class ConjugatePairs {
    private final Ints houses = new Ints();
    private final Ints ends = new Ints();

    void load(Marks marks, int digit) {
        houses.clear();
        ends.clear();
        for (int house = 0; house < marks.geometry.houseCount; house++) {
            int places = marks.places(house, digit);
            if (Integer.bitCount(places) == 2) {
                houses.add(house);
                ends.add(marks.geometry.cellsOf[house][Bits.lowest(places)]);
                ends.add(marks.geometry.cellsOf[house][Bits.lowest(places & (places - 1))]);
            }
        }
    }

    /** The number of ends. Those of one pair are numbered 2k and 2k + 1. */
    int ends() {
        return ends.size();
    }

    int cell(int end) {
        return ends.get(end);
    }

    /** The cell at the other end. */
    int partner(int end) {
        return ends.get(end ^ 1);
    }

    int house(int end) {
        return houses.get(end >> 1);
    }
}
