package dev.ninefold.generate.internal.search;

import dev.ninefold.generate.Generated;
import dev.ninefold.generate.internal.order.DifficultyRange;
import dev.ninefold.generate.internal.order.ResolvedRecipe;
import dev.ninefold.grade.Grade;
import dev.ninefold.grade.Grader;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Place;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Decides whether a proper puzzle meets a recipe, by the same grader that users have. */
final class RecipeVerifier {
    private final ResolvedRecipe recipe;
    private final DifficultyFitter fitter;
    private final Grader grader;
    private final Solver solver;

    RecipeVerifier(ResolvedRecipe recipe, DifficultyFitter fitter, Budget budget) {
        this.recipe = recipe;
        this.fitter = fitter;
        grader = new Grader(budget);
        solver = new Solver(budget);
    }

    /** Uniqueness, symmetry and minimality follow from how puzzles are dug, and are not looked at again. */
    Optional<Generated> verify(long number, DigTarget target, Grid puzzle) {
        if (!recipe.clues().allow(puzzle.clues()) || !target.pattern().hasTwist(puzzle)) {
            return Optional.empty();
        }
        DifficultyRange difficulty = recipe.difficulty();
        if (hasIndependentGrid(puzzle)
                && grader.rateProper(puzzle, Level.EASY.highest()).isEmpty()) {
            return Optional.empty();
        }
        if (!difficulty.isSpecified()) {
            return Optional.of(new Generated(number, puzzle, target.solution(), Optional.empty()));
        }
        if (difficulty.required() != null && !fitter.needsSought(puzzle)) {
            return Optional.empty();
        }
        return grader.gradeProper(puzzle, new Rating(difficulty.highest()))
                .filter(grade -> grade.rating().tenths() >= difficulty.lowest() && usesRequired(grade))
                .map(grade -> new Generated(number, puzzle, target.solution(), Optional.of(grade)));
    }

    /**
     * A grade counts only the scale's techniques. For any other, {@link DifficultyFitter#needsSought} has been the
     * test.
     */
    private boolean usesRequired(Grade.Rated grade) {
        Technique required = recipe.difficulty().required();
        return required == null
                || !required.isIn(Order.SCALE)
                || grade.techniques().containsKey(required);
    }

    /** Whether the board is several grids, and one at its edge could be solved without the others. */
    private boolean hasIndependentGrid(Grid puzzle) {
        Layout board = puzzle.layout();
        int size = board.size();
        int far = board.side() - size;
        if (far == 0) {
            return false;
        }
        Set<Variant> rules = new HashSet<>(board.shape().variants());
        rules.removeIf(variant -> variant.board().isPresent());
        Layout single = Layout.of(new Shape(rules, board.shape().box(), null));
        byte[] digits = new byte[size * size];
        for (Place corner : board.gridCorners()) {
            if (corner.row() % far != 0 && corner.column() % far != 0) {
                continue;
            }
            for (int cell = 0; cell < digits.length; cell++) {
                digits[cell] =
                        (byte) puzzle.digit(board.cellAt(0, corner.row() + cell / size, corner.column() + cell % size));
            }
            if (solver.solve(Grid.of(single, digits)).status() != Status.MULTIPLE) {
                return true;
            }
        }
        return false;
    }
}
