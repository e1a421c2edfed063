package dev.ninefold.grid;

import java.util.Locale;

/** A rule or arrangement beyond classic Sudoku. */
public enum Variant {
    /** Both long diagonals are houses. */
    X,
    /** Windows of a box's proportions, one cell apart, are houses. */
    WINDOKU,
    /** Irregular regions take the place of boxes. */
    JIGSAW,
    /** Five grids, the middle one sharing a corner box with each of the others. */
    SAMURAI,
    /** A cube in which every axis-parallel slice is a Sudoku. */
    CUBE,
    /** A cube whose six diagonal planes also have no repeat in their rows and columns. */
    CUBE_X;

    /** The name used in flags and records. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
