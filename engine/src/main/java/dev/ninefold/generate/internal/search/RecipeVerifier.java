package dev.ninefold.generate.internal.search;

import dev.ninefold.generate.Generated;
import dev.ninefold.generate.internal.order.DifficultyRange;
import dev.ninefold.generate.internal.order.LessonCheck;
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
    private final LessonCheck lesson;
    private final boolean keepsGrades;

    RecipeVerifier(ResolvedRecipe recipe, DifficultyFitter fitter, Budget budget, boolean keepsGrades) {
        this.keepsGrades = keepsGrades;
        this.recipe = recipe;
        this.fitter = fitter;
        grader = new Grader(budget);
        solver = new Solver(budget);
        lesson = new LessonCheck(recipe.difficulty(), budget);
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
        if (!difficulty.isSpecified() || (!keepsGrades && isDecidedByRatingAlone())) {
            return !difficulty.isSpecified() || isInRange(puzzle)
                    ? Optional.of(new Generated(number, puzzle, target.solution(), Optional.empty()))
                    : Optional.empty();
        }
        if (difficulty.required() != null && !fitter.needsSought(puzzle)) {
            return Optional.empty();
        }
        return grader.gradeProper(puzzle, new Rating(difficulty.highest()))
                .filter(grade ->
                        grade.rating().tenths() >= difficulty.lowest() && usesRequired(grade) && lesson.passes(puzzle))
                .map(grade -> new Generated(number, puzzle, target.solution(), Optional.of(grade)));
    }

    /** On a larger grid, or for a rating that has to be climbed to, a grade may also fail for its cost. */
    private boolean isDecidedByRatingAlone() {
        DifficultyRange difficulty = recipe.difficulty();
        return recipe.recipeShape().isClassic() && difficulty.required() == null && difficulty.hardnessNeeded() == 0;
    }

    private boolean isInRange(Grid puzzle) {
        DifficultyRange difficulty = recipe.difficulty();
        Rating highest = new Rating(difficulty.highest());
        if (difficulty.highest() < Technique.FORCING_CHAIN.baseRating().tenths()) {
            return grader.rateProper(puzzle, highest)
                    .filter(rating -> rating.tenths() >= difficulty.lowest())
                    .isPresent();
        }
        // On the classic grid no step below fiendish can be spoilt, so where the fitter got stuck, any path does. The
        // search for a single path goes on to puzzles that the fitter has not seen.
        boolean hardEnough = (difficulty.lowest() == Level.FIENDISH.lowest().tenths() && !recipe.singlePath())
                || grader.rateProper(puzzle, new Rating(difficulty.lowest() - 1))
                        .isEmpty();
        return hardEnough && (difficulty.highest() == DifficultyRange.OPEN || grader.isRatedAtMost(puzzle, highest));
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
