package dev.ninefold.logic.internal;

import dev.ninefold.internal.Ints;

/** The singles of a position taken all at once, so that no order among them matters. */
public final class Round {
    private Round() {}

    /** The number of cells that are some digit's only place in a house. */
    public static int hiddenSingles(Marks marks) {
        long[] cells = new long[marks.geometry.words];
        for (int house = 0; house < marks.lone.length; house++) {
            for (int digits = marks.lone[house]; digits != 0; digits &= digits - 1) {
                Bits.add(cells, 0, onlyPlace(marks, house, Bits.lowest(digits)));
            }
        }
        int count = 0;
        for (long word : cells) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** Places the singles of the easiest kind that has any, but none that they open in turn. */
    public static boolean placeEasiest(Marks marks) {
        Ints singles = new Ints();
        listHidden(marks, marks.geometry.boxCount, singles);
        if (singles.size() == 0) {
            listHidden(marks, marks.geometry.houseCount, singles);
        }
        if (singles.size() == 0) {
            listNaked(marks, singles);
        }
        for (int i = 0; i < singles.size(); i++) {
            int cell = singles.get(i) >> 5;
            int digit = singles.get(i) & 31;
            if ((marks.candidates[cell] >> digit & 1) != 0) {
                marks.place(cell, digit);
            }
        }
        return singles.size() > 0;
    }

    /** Lists, as {@code cell << 5 | digit}, the hidden singles of the first houses and the last cell of any. */
    private static void listHidden(Marks marks, int houses, Ints singles) {
        for (int house = 0; house < marks.lone.length; house++) {
            if (house < houses || Integer.bitCount(marks.blank[house]) == 1) {
                for (int digits = marks.lone[house]; digits != 0; digits &= digits - 1) {
                    singles.add(onlyPlace(marks, house, Bits.lowest(digits)) << 5 | Bits.lowest(digits));
                }
            }
        }
    }

    private static void listNaked(Marks marks, Ints singles) {
        for (int cell = 0; cell < marks.candidates.length; cell++) {
            if (Integer.bitCount(marks.candidates[cell]) == 1) {
                singles.add(cell << 5 | Bits.lowest(marks.candidates[cell]));
            }
        }
    }

    private static int onlyPlace(Marks marks, int house, int digit) {
        return marks.geometry.cellsOf[house][Bits.lowest(marks.places(house, digit))];
    }
}
