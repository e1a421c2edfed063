package dev.ninefold.generate;

import dev.ninefold.grade.Level;

/** Rough prices of an order. They size chunks and the default step limit, and never change a puzzle. */
final class Cost {
    private static final long SECOND = 1_000_000;

    private Cost() {}

    static long microseconds(ResolvedRecipe recipe) {
        Difficulty difficulty = recipe.difficulty();
        long digs = difficulty.named() ? 10 : 1;
        if (difficulty.reach() >= Level.FIENDISH.lowest().tenths()) {
            digs = difficulty.reach() <= Level.EXTREME.lowest().tenths() ? 200 : 10_000;
        }
        boolean narrow = difficulty.highest() - difficulty.lowest() < 8 && difficulty.lowest() > 17;
        boolean sparse = recipe.scope().isClassic() && recipe.clues().most() < 23;
        boolean crowded = recipe.minimal() && recipe.clues().fewest() > 26;
        if (narrow || sparse || crowded || difficulty.required() != null || recipe.singlePath()) {
            digs = Math.max(digs, 5000);
        }
        return digs * dig(recipe);
    }

    static long maxSteps(ResolvedRecipe recipe) {
        return Math.max(200, 20 * SECOND / dig(recipe));
    }

    private static long dig(ResolvedRecipe recipe) {
        Scope scope = recipe.scope();
        if (scope.isClassic()) {
            return 40;
        }
        double area = scope.cells() / 81.0;
        boolean deep = scope.isLarge() && (recipe.minimal() || recipe.clues().isCapped());
        return (long) (50 + 500 * area * area * (deep ? 20 : 1));
    }
}
