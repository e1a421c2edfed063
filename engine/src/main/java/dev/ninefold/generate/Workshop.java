package dev.ninefold.generate;

import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.Digger;
import dev.ninefold.symmetry.Symmetry;
import java.util.List;
import java.util.Optional;

/** The tools that the draws of one generator share. None of them carries anything over from one call to the next. */
final class Workshop {
    /** The patterns of an evil puzzle. Dihedral ones are left out, since they allow few numbers of givens. */
    private static final List<Symmetry> EVIL =
            List.of(Symmetry.ROTATE180, Symmetry.ROTATE90, Symmetry.MIRROR, Symmetry.FLIP, Symmetry.DIAGONAL);

    final ResolvedRecipe recipe;
    final SeriesKey seriesKey;
    final Digger digger;
    final Fitter fitter;
    final Inspector inspector;
    final Narrower narrower;
    final Neighbours neighbours;

    private final Solutions solutions;
    private final List<int[][]> orbits;

    /** @param reasoning the budget of each grade */
    Workshop(ResolvedRecipe recipe, Budget reasoning) {
        this.recipe = recipe;
        seriesKey = new SeriesKey(recipe);
        Cancellation cancellation = reasoning.cancellation();
        digger = new Digger(cancellation);
        fitter = new Fitter(recipe, reasoning);
        inspector = new Inspector(recipe, fitter, reasoning);
        narrower = new Narrower(recipe, inspector, digger, cancellation);
        neighbours = new Neighbours(cancellation);
        solutions = new Solutions(recipe.scope(), cancellation);
        boolean anyPattern = recipe.twist() == Twist.EVIL && recipe.symmetry() == Symmetry.NONE;
        orbits = (anyPattern ? EVIL : List.of(recipe.symmetry()))
                .stream()
                        .map(symmetry -> symmetry.orbits(recipe.scope().frame()).toArray(int[][]::new))
                        .toList();
    }

    /** Empty if this try came to nothing. */
    Optional<Site> newSite(SeededRandom random) {
        return solutions.draw(random).map(solution -> site(solution, random));
    }

    private Site site(Grid solution, SeededRandom random) {
        Pattern pattern = new Pattern(orbits.get(random.nextInt(orbits.size())), recipe.twist(), solution, random);
        return new Site(solution, pattern, recipe.clues().drawAim(random));
    }
}
