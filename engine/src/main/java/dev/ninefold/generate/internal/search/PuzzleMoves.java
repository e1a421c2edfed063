package dev.ninefold.generate.internal.search;

import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.internal.dig.ProperPuzzle;
import java.util.List;

/** The ways from one proper puzzle to similar ones, along which a {@link BestFirstSearch} goes. */
interface PuzzleMoves {

    /** What some moves led to, which may be nothing, and the steps of the budget that they cost. */
    record Found(List<ProperPuzzle> puzzles, long steps) {}

    /** Puzzles from new grids. Moves that could take long stop once they have cost {@code mostSteps}. */
    Found fresh(SeededRandom random, long mostSteps);

    Found near(ProperPuzzle puzzle, SeededRandom random, long mostSteps);

    /** The groups of cells that may still be given, to make a puzzle fuller or easier. */
    int[][] addable();
}
