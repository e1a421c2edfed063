package dev.ninefold.logic.internal.basic;

import dev.ninefold.logic.Technique;
import dev.ninefold.logic.internal.search.StepBuilder;
import dev.ninefold.logic.internal.search.StepCollector;
import dev.ninefold.logic.internal.state.Bits;
import dev.ninefold.logic.internal.state.CandidateState;

/** A cell that must take a digit: the last of its house, the digit's only place, or the cell's only candidate. */
public final class Singles {
    private static final int IN_A_BOX = 12;
    private static final int IN_A_LINE = 15;

    private Singles() {}

    public static void fullHouse(CandidateState state, StepCollector out) {
        int[] blank = state.blank;
        for (int house = 0; house < blank.length; house++) {
            if (Integer.bitCount(blank[house]) == 1 && state.hiddenSingles[house] != 0) {
                placeHidden(state, house, Bits.lowest(state.hiddenSingles[house]), out);
                if (out.report(Technique.FULL_HOUSE)) {
                    return;
                }
            }
        }
    }

    public static void hidden(CandidateState state, StepCollector out) {
        int[] hiddenSingles = state.hiddenSingles;
        for (int house = 0; house < hiddenSingles.length; house++) {
            for (int digits = hiddenSingles[house]; digits != 0; digits &= digits - 1) {
                placeHidden(state, house, Bits.lowest(digits), out);
                if (out.report(Technique.HIDDEN_SINGLE, house < state.tables.boxCount ? IN_A_BOX : IN_A_LINE)) {
                    return;
                }
            }
        }
    }

    public static void naked(CandidateState state, StepCollector out) {
        int[] candidates = state.candidates;
        for (int cell = 0; cell < candidates.length; cell++) {
            if (Integer.bitCount(candidates[cell]) == 1) {
                place(cell, Bits.lowest(candidates[cell]), out);
                if (out.report(Technique.NAKED_SINGLE)) {
                    return;
                }
            }
        }
    }

    private static void placeHidden(CandidateState state, int house, int digit, StepCollector out) {
        int cell = state.tables.cellsOf[house][Bits.lowest(state.places(house, digit))];
        place(cell, digit, out).house(house);
    }

    private static StepBuilder place(int cell, int digit, StepCollector out) {
        StepBuilder step = out.newStep();
        step.cell(cell);
        step.digits(1 << digit);
        step.place(cell, digit);
        return step;
    }
}
