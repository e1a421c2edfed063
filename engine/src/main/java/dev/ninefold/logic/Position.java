package dev.ninefold.logic;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.internal.state.CandidateState;
import dev.ninefold.logic.internal.state.LayoutTables;
import dev.ninefold.logic.internal.state.SimultaneousSingles;
import dev.ninefold.logic.internal.state.StructuralNumbering;
import java.util.Arrays;
import java.util.Objects;

/**
 * A puzzle being solved: the digits placed so far, and the candidates of the other cells. It is mutable and belongs to
 * one thread. Candidates are masks in which bit 0 stands for the digit 1.
 */
public final class Position {
    final CandidateState state;

    private Position(CandidateState state) {
        this.state = state;
    }

    /**
     * The start of a puzzle with any number of solutions. A blank cell's candidates are the digits that its marks allow
     * and no peer holds. Steps keep every solution, so techniques that assume uniqueness find nothing.
     */
    public static Position of(Grid grid) {
        return load(grid, false);
    }

    /** As {@link #of}, on the caller's word that the grid has exactly one solution, which opens every technique. */
    public static Position ofProper(Grid grid) {
        return load(grid, true);
    }

    /**
     * As {@link #ofProper}, but the choice among equally easy steps depends on the puzzle's structure, and not on its
     * labels or on which way it is turned. That costs some tens of microseconds on a 9x9 grid. Under rules it is
     * the same as {@link #ofProper}.
     */
    public static Position ofProperUnoriented(Grid grid) {
        return grid.layout().hasRules()
                ? ofProper(grid)
                : new Position(new CandidateState(StructuralNumbering.of(grid), grid, true));
    }

    private static Position load(Grid grid, boolean proper) {
        return new Position(new CandidateState(LayoutTables.of(grid.layout()), grid, proper));
    }

    /** A position that changes apart from this one. */
    public Position copy() {
        return new Position(new CandidateState(state));
    }

    public Layout layout() {
        return state.tables.layout();
    }

    /** The digit in a cell, or 0. */
    public int digit(int cell) {
        int digit = state.digit(state.tables.ownCell[cell]);
        return digit == 0 ? 0 : state.tables.layoutDigit[digit - 1] + 1;
    }

    /** The candidates of a cell; none once it is filled. */
    public int candidates(int cell) {
        return LayoutTables.translate(state.candidates[state.tables.ownCell[cell]], state.tables.layoutDigit);
    }

    /** The candidates of a cell or, once it is filled, its digit, as a mask. */
    public int possible(int cell) {
        return candidates(cell) | 1 << digit(cell) >> 1;
    }

    /** The number of cells still to fill. */
    public int blanks() {
        return state.blanks();
    }

    /** The number of candidates in all cells. */
    public int candidateCount() {
        return Arrays.stream(state.cellsWith).mapToInt(Long::bitCount).sum();
    }

    /** Whether every cell is filled, with no clash. */
    public boolean isSolved() {
        return state.blanks() == 0 && !isBroken();
    }

    /** Whether digits clash or break a rule, a blank cell has no candidate, or a house has no place for a digit. */
    public boolean isBroken() {
        return state.isBroken()
                || (layout().hasRules() && !toGrid().brokenRules().isEmpty());
    }

    /**
     * Fills a cell and clears the digit from its peers.
     *
     * @throws IllegalArgumentException if the digit is not a candidate there
     */
    public void place(int cell, int digit) {
        if (!has(cell, digit)) {
            throw new IllegalArgumentException(digit + " is not a candidate of " + layout().cellName(cell));
        }
        state.place(state.tables.ownCell[cell], state.tables.ownDigit[digit - 1]);
    }

    /** The number of cells that are some digit's only place in a house. */
    public int hiddenSingles() {
        return SimultaneousSingles.hiddenSingles(state);
    }

    /**
     * Places at once all open singles of the easiest kind that has any: those in a box and the last cell of any house;
     * hidden singles in a line; naked singles.
     *
     * @return whether there was one
     */
    public boolean placeEasiestSingles() {
        return SimultaneousSingles.placeEasiest(state);
    }

    /** Removes a candidate, if it is there. */
    public void eliminate(int cell, int digit) {
        if (has(cell, digit)) {
            state.eliminate(state.tables.ownCell[cell], state.tables.ownDigit[digit - 1]);
        }
    }

    /** Makes a step that was found in this position or an earlier one. What is done already is skipped. */
    public void apply(Step step) {
        for (Candidate candidate : step.eliminations()) {
            eliminate(candidate.cell(), candidate.digit());
        }
        for (Candidate candidate : step.placements()) {
            if (digit(candidate.cell()) != candidate.digit()) {
                place(candidate.cell(), candidate.digit());
            }
        }
    }

    /** The placed digits, with the candidates as marks. */
    public Grid toGrid() {
        byte[] digits = new byte[layout().cellCount()];
        int[] masks = new int[digits.length];
        for (int cell = 0; cell < digits.length; cell++) {
            digits[cell] = (byte) digit(cell);
            masks[cell] = candidates(cell);
        }
        Grid grid = Grid.of(layout(), digits);
        return blanks() == 0 ? grid : grid.withMarks(masks);
    }

    private boolean has(int cell, int digit) {
        return (candidates(cell) >> Objects.checkIndex(digit - 1, layout().size()) & 1) != 0;
    }
}
