package dev.ninefold;

import dev.ninefold.explain.Game;
import dev.ninefold.explain.Lesson;
import dev.ninefold.explain.Teacher;
import dev.ninefold.grid.Grid;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;

/**
 * One call to solve, explain or hint a plain puzzle of any size. For other layouts, budgets and bulk work, use the
 * classes that these calls do. {@link dev.ninefold.grade.Grader} rates puzzles, and
 * {@link dev.ninefold.generate.Generator} makes them.
 */
public final class Sudoku {
    private Sudoku() {}

    /**
     * Solves a puzzle and settles whether the solution is unique.
     *
     * @param puzzle 81 cells, or those of another size up to 25x25 in {@code 1-9A-P}, with {@code .},
     *     {@code 0} or {@code -} for a blank; white space is ignored
     * @throws IllegalArgumentException if the text is not the cells of a square grid
     */
    public static Outcome solve(String puzzle) {
        return new Solver().solve(Grid.parse(puzzle));
    }

    /** Every step to the solution of a puzzle, written as for {@link #solve}. */
    public static Lesson explain(String puzzle) {
        return new Teacher().explain(Game.of(Grid.parse(puzzle)));
    }

    /** The easiest step in a puzzle, written as for {@link #solve}. */
    public static Lesson hint(String puzzle) {
        return new Teacher().hint(Game.of(Grid.parse(puzzle)));
    }
}
