package dev.ninefold.generate.internal.order;

import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.grade.Level;
import java.util.Set;

/** Rough prices of an order. They size chunks and the default step limit, and never change a puzzle. */
public final class CostEstimate {
    private static final long SECOND = 1_000_000;

    /** The default limit for a 9x9 grid with rules. */
    private static final long STEPS_UNDER_RULES = 250_000;

    private CostEstimate() {}

    public static long microseconds(ResolvedRecipe recipe, boolean keepsGrades) {
        DifficultyRange difficulty = recipe.difficulty();
        if (recipe.hasRules()) {
            return draftsWithRules(recipe) * dig(recipe);
        }
        if (recipe.needsBestFirstSearch()) {
            boolean quick = !recipe.pattern().isEmpty() && !difficulty.isExtreme();
            return (quick ? 1000 : 25_000) * dig(recipe);
        }
        long digs = difficulty.isSpecified() ? 10 : 1;
        if (difficulty.leastRating() >= Level.FIENDISH.lowest().tenths()) {
            digs = difficulty.leastRating() > Level.EXTREME.lowest().tenths()
                    ? 10_000
                    : recipe.recipeShape().isClassic() && !keepsGrades ? 40 : 200;
        }
        boolean narrow = difficulty.highest() - difficulty.lowest() < 8 && difficulty.lowest() > 17;
        boolean sparse = recipe.recipeShape().isClassic() && recipe.clues().most() < 23;
        boolean crowded = recipe.minimal() && recipe.clues().fewest() > 26;
        if (narrow || sparse || crowded || difficulty.required() != null || recipe.singlePath()) {
            digs = Math.max(digs, 5000);
        }
        return digs * dig(recipe);
    }

    private static long draftsWithRules(ResolvedRecipe recipe) {
        if (recipe.difficulty().leastRating() >= Level.FIENDISH.lowest().tenths()) {
            return 400;
        } else if (recipe.kinds().equals(Set.of(PuzzleKind.KILLER))) {
            return 5;
        }
        return recipe.minimal() || recipe.clues().isCapped() ? 200 : 20;
    }

    public static long maxSteps(ResolvedRecipe recipe) {
        if (recipe.hasRules()) {
            return recipe.recipeShape().scaledDown(STEPS_UNDER_RULES);
        }
        return Math.max(200, (recipe.needsBestFirstSearch() ? 120 : 20) * SECOND / dig(recipe));
    }

    private static long dig(ResolvedRecipe recipe) {
        RecipeShape recipeShape = recipe.recipeShape();
        if (recipeShape.isClassic() && !recipe.hasRules()) {
            return 40;
        }
        double area = recipeShape.cells() / 81.0;
        boolean deep = recipeShape.isLarge()
                && recipe.pattern().isEmpty()
                && (recipe.minimal() || recipe.clues().isCapped());
        return (long) (50 + 500 * area * area * (deep ? 20 : 1));
    }
}
