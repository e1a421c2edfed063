package dev.ninefold.generate.internal.search;

import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.internal.dig.ProperPuzzle;
import java.util.List;

/** The ways from one proper puzzle to similar ones, along which a {@link BestFirstSearch} goes. */
interface PuzzleMoves {

    /** Puzzles from new grids; perhaps none. */
    List<ProperPuzzle> fresh(SeededRandom random);

    List<ProperPuzzle> near(ProperPuzzle puzzle, SeededRandom random);

    /** The steps of the budget that the calls since the last of this one have cost. */
    long takeSteps();

    /** The groups of cells that may still be given, to make a puzzle fuller or easier. */
    int[][] addable();
}
