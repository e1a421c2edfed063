package dev.ninefold.logic.internal;

import dev.ninefold.logic.Technique;

/** A cell that must take a digit: the last of its house, the digit's only place, or the cell's only candidate. */
public final class Singles {
    private static final int IN_A_BOX = 12;
    private static final int IN_A_LINE = 15;

    private Singles() {}

    public static void fullHouse(Marks marks, Findings out) {
        int[] blank = marks.blank;
        for (int house = 0; house < blank.length; house++) {
            if (Integer.bitCount(blank[house]) == 1 && marks.lone[house] != 0) {
                placeLone(marks, house, Bits.lowest(marks.lone[house]), out);
                if (out.report(Technique.FULL_HOUSE)) {
                    return;
                }
            }
        }
    }

    public static void hidden(Marks marks, Findings out) {
        int[] lone = marks.lone;
        for (int house = 0; house < lone.length; house++) {
            for (int digits = lone[house]; digits != 0; digits &= digits - 1) {
                placeLone(marks, house, Bits.lowest(digits), out);
                if (out.report(Technique.HIDDEN_SINGLE, house < marks.geometry.boxCount ? IN_A_BOX : IN_A_LINE)) {
                    return;
                }
            }
        }
    }

    public static void naked(Marks marks, Findings out) {
        int[] candidates = marks.candidates;
        for (int cell = 0; cell < candidates.length; cell++) {
            if (Integer.bitCount(candidates[cell]) == 1) {
                place(cell, Bits.lowest(candidates[cell]), out);
                if (out.report(Technique.NAKED_SINGLE)) {
                    return;
                }
            }
        }
    }

    private static void placeLone(Marks marks, int house, int digit, Findings out) {
        int cell = marks.geometry.cellsOf[house][Bits.lowest(marks.places(house, digit))];
        place(cell, digit, out).house(house);
    }

    private static Draft place(int cell, int digit, Findings out) {
        Draft draft = out.draft();
        draft.cell(cell);
        draft.digits(1 << digit);
        draft.place(cell, digit);
        return draft;
    }
}
