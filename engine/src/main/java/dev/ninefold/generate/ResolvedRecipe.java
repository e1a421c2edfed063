package dev.ninefold.generate;

import org.jspecify.annotations.Nullable;
import dev.ninefold.symmetry.Symmetry;

/** The settings of a recipe once its defaults are filled in and its level has become ranges. */
record ResolvedRecipe(
        Scope scope,
        Difficulty difficulty,
        Clues clues,
        Symmetry symmetry,
        boolean minimal,
        @Nullable Twist twist,
        boolean singlePath) {}
