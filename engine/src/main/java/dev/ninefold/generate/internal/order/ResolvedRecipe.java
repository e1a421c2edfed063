package dev.ninefold.generate.internal.order;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.generate.Twist;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.symmetry.Symmetry;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The settings of a recipe once its defaults are filled in and its level has become ranges.
 *
 * @param pattern the cells that must be the givens, in order; empty if they may lie anywhere
 */
public record ResolvedRecipe(
        RecipeShape recipeShape,
        Set<PuzzleKind> kinds,
        DifficultyRange difficulty,
        ClueRange clues,
        Symmetry symmetry,
        boolean minimal,
        @Nullable Twist twist,
        boolean singlePath,
        List<Integer> pattern) {
    /** The patterns of an evil puzzle. Dihedral ones are left out, since they allow few numbers of givens. */
    private static final List<Symmetry> EVIL =
            List.of(Symmetry.ROTATE180, Symmetry.ROTATE90, Symmetry.MIRROR, Symmetry.FLIP, Symmetry.DIAGONAL);

    /** Digging and varying reach these soon enough. */
    private static final int FEWEST_DUG_GIVENS = 21;

    private static final int HIGHEST_DUG_RATING = 92;

    /** Whether its puzzles are too rare to dig, and of a kind that the best-first search knows. */
    public boolean needsBestFirstSearch() {
        boolean free = isPlainClassic() && symmetry == Symmetry.NONE && twist == null && !singlePath;
        return !pattern.isEmpty()
                || (free && (clues.most() < FEWEST_DUG_GIVENS || difficulty.likelyRating() > HIGHEST_DUG_RATING));
    }

    /** Whether its puzzles are classic, with no rules. */
    boolean isPlainClassic() {
        return recipeShape.isClassic() && !hasRules();
    }

    /** Whether its puzzles have rules, of a kind or of the whole grid. */
    public boolean hasRules() {
        return !kinds.isEmpty() || recipeShape.baseLayout().hasRules();
    }

    /** The shape that a solution must keep, which lacks the variants that the marks of a kind will make true. */
    public RecipeShape shapeOfSolutions() {
        Shape shape = recipeShape.shape();
        Set<Variant> kept = new HashSet<>(shape.variants());
        kept.removeIf(variant -> kinds.stream().anyMatch(kind -> kind.spares(variant)));
        return kept.equals(shape.variants())
                ? recipeShape
                : new RecipeShape(new Shape(kept, shape.box(), shape.regions()));
    }

    /** The symmetries from which each puzzle takes one. */
    public List<Symmetry> symmetries() {
        return twist == Twist.EVIL && symmetry == Symmetry.NONE
                ? EVIL.stream()
                        .filter(each -> each.fits(recipeShape.baseLayout()))
                        .toList()
                : List.of(symmetry);
    }
}
