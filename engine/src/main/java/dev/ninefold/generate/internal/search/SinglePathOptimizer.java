package dev.ninefold.generate.internal.search;

import dev.ninefold.generate.ChoiceCounter;
import dev.ninefold.generate.Generated;
import dev.ninefold.generate.internal.grids.GivensPattern;
import dev.ninefold.generate.internal.order.ResolvedRecipe;
import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.dig.Dig;
import dev.ninefold.solve.internal.dig.Digger;
import java.util.Optional;

/**
 * Lowers a finished puzzle's number of {@linkplain ChoiceCounter choices} by moving its givens, for as long as it still
 * meets its recipe.
 */
final class SinglePathOptimizer {
    /** On a 9x9 grid. Larger ones get fewer, since each costs more. */
    private static final int MOVES = 3000;

    /** Each takes a whole grade, which is slow for a hard puzzle. */
    private static final int EXTREME_VERIFICATIONS = 40;

    private static final int GUESSES = 200;

    private final ResolvedRecipe recipe;
    private final RecipeVerifier verifier;
    private final Digger digger;
    private final ChoiceCounter choiceCounter;
    private final Solver solver;

    SinglePathOptimizer(ResolvedRecipe recipe, RecipeVerifier verifier, Digger digger, Cancellation cancellation) {
        this.recipe = recipe;
        this.verifier = verifier;
        this.digger = digger;
        choiceCounter = new ChoiceCounter(cancellation);
        solver = new Solver(new Budget(recipe.recipeShape().isLarge() ? 0 : GUESSES, cancellation));
    }

    Generated optimize(Generated start, DigTarget target, SeededRandom random) {
        Generated best = start;
        double fewest = choiceCounter.of(best.puzzle(), target.solution());
        int verifications = recipe.difficulty().isExtreme() ? EXTREME_VERIFICATIONS : MOVES;
        for (long moves = recipe.recipeShape().scaledDown(MOVES); moves > 0 && verifications > 0; moves--) {
            Grid moved = move(best.puzzle(), target, random).orElse(null);
            if (moved == null) {
                continue;
            }
            double ways = choiceCounter.of(moved, target.solution());
            if (ways <= fewest) {
                verifications--;
                Optional<Generated> passed = verifier.verify(start.number(), target, moved);
                best = passed.orElse(best);
                fewest = passed.isPresent() ? ways : fewest;
            }
        }
        return best;
    }

    /** A proper puzzle with one group of givens in another place, if this try makes one. */
    private Optional<Grid> move(Grid puzzle, DigTarget target, SeededRandom random) {
        int[][] blanks = target.pattern().blanks(puzzle, random);
        int[][] givens = target.pattern().givens(puzzle, random);
        if (blanks.length == 0 || givens.length == 0) {
            return Optional.empty();
        }
        Grid more = GivensPattern.copying(puzzle, blanks[0], target.solution());
        Grid moved = GivensPattern.without(more, givens[0]);
        if (blanks[0].length != givens[0].length || solver.solve(moved).status() != Status.UNIQUE) {
            return Optional.empty();
        }
        if (!recipe.minimal()) {
            return Optional.of(moved);
        }
        Dig dig = new Dig(moved, target.solution(), target.pattern().givens(moved, random), 0, GUESSES);
        digger.dig(dig);
        return dig.isDoubtful() ? Optional.empty() : Optional.of(dig.puzzle());
    }
}
