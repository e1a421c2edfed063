package dev.ninefold.generate.internal.search;

import dev.ninefold.generate.internal.grids.FullGrids;
import dev.ninefold.generate.internal.grids.GivensPattern;
import dev.ninefold.generate.internal.order.ResolvedRecipe;
import dev.ninefold.generate.internal.order.SeriesKey;
import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.dig.Digger;
import java.util.List;
import java.util.Optional;

/** The tools that the searches of one generator share. None of them carries anything over from one call to the next. */
public final class GeneratorTools {

    final ResolvedRecipe recipe;
    final SeriesKey seriesKey;
    final Budget reasoning;
    public final Digger digger;
    final DifficultyFitter fitter;
    final RecipeVerifier verifier;
    final SinglePathOptimizer singlePathOptimizer;
    final PuzzleMutator mutator;

    private final FullGrids fullGrids;
    private final List<int[][]> orbits;

    /** @param reasoning the budget of each grade */
    public GeneratorTools(ResolvedRecipe recipe, Budget reasoning, boolean keepsGrades) {
        this.recipe = recipe;
        this.reasoning = reasoning;
        seriesKey = new SeriesKey(recipe);
        Cancellation cancellation = reasoning.cancellation();
        digger = new Digger(cancellation);
        fitter = new DifficultyFitter(recipe, reasoning);
        verifier = new RecipeVerifier(recipe, fitter, reasoning, keepsGrades);
        singlePathOptimizer = new SinglePathOptimizer(recipe, verifier, digger, cancellation);
        mutator = new PuzzleMutator(cancellation);
        fullGrids = new FullGrids(recipe.recipeShape(), cancellation);
        orbits = recipe.symmetries().stream()
                .map(symmetry ->
                        symmetry.orbits(recipe.recipeShape().baseLayout()).toArray(int[][]::new))
                .toList();
    }

    /** Empty if this try came to nothing. */
    Optional<DigTarget> newTarget(SeededRandom random) {
        return fullGrids.random(random).map(solution -> targetOf(solution, random));
    }

    private DigTarget targetOf(Grid solution, SeededRandom random) {
        GivensPattern pattern =
                new GivensPattern(orbits.get(random.nextInt(orbits.size())), recipe.twist(), solution, random);
        return new DigTarget(solution, pattern, recipe.clues().randomAim(random));
    }
}
