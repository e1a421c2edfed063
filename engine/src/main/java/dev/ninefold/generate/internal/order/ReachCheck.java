package dev.ninefold.generate.internal.order;

import dev.ninefold.generate.Twist;
import dev.ninefold.logic.Rating;
import dev.ninefold.symmetry.Symmetry;
import java.util.Optional;

/** Where the generator's reach ends on the classic grid. Within it, a puzzle takes a minute at most on average. */
public final class ReachCheck {

    /** The highest rating that can be asked for as the least, with 17, 18, 19, 20 and more givens. */
    private static final int[] HIGHEST_BY_GIVENS = {70, 85, 90, 100, 105};

    private static final int FEWEST_GIVENS = 17;
    private static final int FEWEST_IN_A_PATTERN = 18;
    private static final int FEWEST_IF_SYMMETRIC = 20;
    private static final int FEWEST_IF_DUG = 19;

    /** With a pattern, a symmetry, a twist or a single path. */
    private static final int HIGHEST_IF_BOUND = 90;

    private ReachCheck() {}

    /** Why an order is beyond it; empty if it is not, or if that is not known. */
    public static Optional<String> whyNot(ResolvedRecipe recipe) {
        if (!recipe.isPlainClassic()) {
            return Optional.empty();
        }
        int givens = recipe.clues().most();
        int rating = recipe.difficulty().likelyRating();
        boolean symmetric = recipe.symmetry() != Symmetry.NONE || recipe.twist() == Twist.EVIL;
        boolean pattern = !recipe.pattern().isEmpty();
        if (symmetric || pattern || recipe.twist() != null || recipe.singlePath()) {
            String with = symmetric ? "a symmetry" : pattern ? "a pattern" : "a twist or a single path";
            int fewest = symmetric ? FEWEST_IF_SYMMETRIC : pattern ? FEWEST_IN_A_PATTERN : FEWEST_IF_DUG;
            if (givens < fewest) {
                return beyond("fewer than " + fewest + " givens with " + with);
            } else if (rating > HIGHEST_IF_BOUND) {
                return beyond(above(HIGHEST_IF_BOUND, recipe) + " with " + with);
            }
        }
        int row = Math.min(givens - FEWEST_GIVENS, HIGHEST_BY_GIVENS.length - 1);
        String with = row < HIGHEST_BY_GIVENS.length - 1 ? " with " + givens + " givens" : "";
        return rating > HIGHEST_BY_GIVENS[row]
                ? beyond(above(HIGHEST_BY_GIVENS[row], recipe) + with)
                : Optional.empty();
    }

    private static String above(int tenths, ResolvedRecipe recipe) {
        DifficultyRange difficulty = recipe.difficulty();
        return difficulty.lowest() > tenths
                ? "ratings above " + new Rating(tenths)
                : "puzzles that require " + difficulty.required();
    }

    private static Optional<String> beyond(String what) {
        return Optional.of(what + " are beyond the generator's reach");
    }
}
