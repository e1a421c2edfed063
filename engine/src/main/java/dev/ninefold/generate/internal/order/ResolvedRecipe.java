package dev.ninefold.generate.internal.order;

import dev.ninefold.generate.Twist;
import dev.ninefold.symmetry.Symmetry;
import org.jspecify.annotations.Nullable;

/** The settings of a recipe once its defaults are filled in and its level has become ranges. */
public record ResolvedRecipe(
        OrderShape orderShape,
        DifficultyRange difficulty,
        ClueRange clues,
        Symmetry symmetry,
        boolean minimal,
        @Nullable Twist twist,
        boolean singlePath) {}
