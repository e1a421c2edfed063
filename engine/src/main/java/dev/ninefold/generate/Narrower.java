package dev.ninefold.generate;

import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.Dig;
import dev.ninefold.solve.internal.Digger;
import java.util.Optional;

/** Lowers a finished puzzle's {@link ChoiceCounter} by moving its givens, for as long as it still meets its recipe. */
final class Narrower {
    /** On a 9x9 grid. Larger ones get fewer, since each costs more. */
    private static final int MOVES = 3000;

    /** Each takes a whole grade, which is slow for a hard puzzle. */
    private static final int EXTREME_INSPECTIONS = 40;

    private static final int GUESSES = 200;

    private final ResolvedRecipe recipe;
    private final Inspector inspector;
    private final Digger digger;
    private final ChoiceCounter choiceCounter;
    private final Solver solver;

    Narrower(ResolvedRecipe recipe, Inspector inspector, Digger digger, Cancellation cancellation) {
        this.recipe = recipe;
        this.inspector = inspector;
        this.digger = digger;
        choiceCounter = new ChoiceCounter(cancellation);
        solver = new Solver(new Budget(recipe.scope().isLarge() ? 0 : GUESSES, cancellation));
    }

    Generated narrow(Generated start, Site site, SeededRandom random) {
        Generated best = start;
        double fewest = choiceCounter.of(best.puzzle(), site.solution());
        int inspections = recipe.difficulty().isExtreme() ? EXTREME_INSPECTIONS : MOVES;
        for (int moves = MOVES * 81 / Math.max(81, recipe.scope().cells()); moves > 0 && inspections > 0; moves--) {
            Grid moved = move(best.puzzle(), site, random).orElse(null);
            if (moved == null) {
                continue;
            }
            double ways = choiceCounter.of(moved, site.solution());
            if (ways <= fewest) {
                inspections--;
                Optional<Generated> passed = inspector.pass(start.number(), site, moved);
                best = passed.orElse(best);
                fewest = passed.isPresent() ? ways : fewest;
            }
        }
        return best;
    }

    /** A proper puzzle with one group of givens in another place, if this try makes one. */
    private Optional<Grid> move(Grid puzzle, Site site, SeededRandom random) {
        int[][] blanks = site.pattern().blanks(puzzle, random);
        int[][] givens = site.pattern().givens(puzzle, random);
        if (blanks.length == 0 || givens.length == 0) {
            return Optional.empty();
        }
        Grid more = Pattern.copying(puzzle, blanks[0], site.solution());
        Grid moved = Pattern.without(more, givens[0]);
        if (blanks[0].length != givens[0].length || solver.solve(moved).status() != Status.UNIQUE) {
            return Optional.empty();
        }
        if (!recipe.minimal()) {
            return Optional.of(moved);
        }
        Dig dig = new Dig(moved, site.solution(), site.pattern().givens(moved, random), 0, GUESSES);
        digger.dig(dig);
        return dig.isDoubtful() ? Optional.empty() : Optional.of(dig.puzzle());
    }
}
