package dev.ninefold.generate;

import dev.ninefold.generate.internal.order.ClueRange;
import dev.ninefold.generate.internal.order.CostEstimate;
import dev.ninefold.generate.internal.order.DifficultyRange;
import dev.ninefold.generate.internal.order.FeasibilityCheck;
import dev.ninefold.generate.internal.order.PatternCheck;
import dev.ninefold.generate.internal.order.ReachCheck;
import dev.ninefold.generate.internal.order.RecipeShape;
import dev.ninefold.generate.internal.order.ResolvedRecipe;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Technique;
import dev.ninefold.symmetry.Symmetry;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link Generator} is to make. Every puzzle meets all of it. Recipes are immutable.
 *
 * {@snippet :
 * Recipe recipe = Recipe.builder().level(Level.MEDIUM).symmetry(Symmetry.ROTATE180).build();
 * }
 */
public final class Recipe {
    final ResolvedRecipe resolved;

    private Recipe(Builder order) {
        RecipeShape recipeShape = new RecipeShape(order.shape);
        boolean withRules = !order.kinds.isEmpty() || recipeShape.baseLayout().hasRules();
        DifficultyRange difficulty =
                DifficultyRange.of(order.level, order.lowest, order.highest, order.required, withRules);
        ClueRange clues = ClueRange.ANY;
        if (order.pattern != null) {
            clues = ClueRange.between(order.pattern.cardinality(), order.pattern.cardinality());
        } else if (order.clues != null) {
            clues = order.clues.within(recipeShape.cells());
        } else if (order.level != null && !order.minimal && !withRules) {
            clues = ClueRange.ofLevel(order.level, order.shape, order.symmetry, order.twist);
        }
        resolved = new ResolvedRecipe(
                recipeShape,
                Collections.unmodifiableSet(EnumSet.copyOf(order.kinds)),
                difficulty,
                clues,
                order.symmetry,
                order.minimal,
                order.twist,
                order.singlePath,
                order.pattern == null
                        ? List.of()
                        : order.pattern.stream().boxed().toList());
    }

    /** Starts from any classic puzzle. */
    public static Builder builder() {
        return new Builder();
    }

    /** Whether it asks for a level, a rating or a technique. */
    public boolean namesDifficulty() {
        return resolved.difficulty().isSpecified();
    }

    /**
     * Whether the grid is so small that puzzles repeat. Repeats are dropped, so a slice of such a series takes as long
     * as the whole series up to its end.
     */
    public boolean mayRepeat() {
        return resolved.recipeShape().mayRepeat();
    }

    /** A rough guess at the time of one puzzle, for sharing work out. A {@link Generator} may keep grades or not. */
    public long estimatedMicroseconds(boolean keepsGrades) {
        return CostEstimate.microseconds(resolved, keepsGrades);
    }

    /** A step limit that ordinary orders never meet, and that hopeless ones meet within a few minutes. */
    public long defaultMaxSteps() {
        return CostEstimate.maxSteps(resolved);
    }

    /**
     * Why the {@linkplain #defaultMaxSteps() default budget} would next to never make such a puzzle, although one may
     * exist; empty if it may well.
     */
    public Optional<String> outOfReach() {
        return ReachCheck.whyNot(resolved);
    }

    /**
     * Whether {@link #tryOut} has anything to do. It has on small grids, on given regions, and under rules of the whole
     * grid.
     */
    public boolean needsTrial() {
        return mayRepeat()
                || resolved.recipeShape().baseLayout().hasRules()
                || resolved.recipeShape().shape().regions() != null;
    }

    /** Throws {@link IllegalArgumentException} with the reason, if a short search shows the order to be hopeless. */
    public void tryOut() {
        if (needsTrial()) {
            FeasibilityCheck.checkBySearch(
                    resolved, budget -> new Generator(this, budget).generate(0).isPresent());
        }
    }

    /** Collects an order. A later call replaces an earlier one of the same name. */
    public static final class Builder {
        private Shape shape = Shape.CLASSIC;
        private final EnumSet<PuzzleKind> kinds = EnumSet.noneOf(PuzzleKind.class);
        private @Nullable Level level;
        private @Nullable Rating lowest;
        private @Nullable Rating highest;
        private @Nullable Technique required;
        private @Nullable ClueRange clues;
        private Symmetry symmetry = Symmetry.NONE;
        private boolean minimal;
        private @Nullable Twist twist;
        private boolean singlePath;
        private @Nullable BitSet pattern;

        private Builder() {}

        /** A jigsaw without regions gets new ones for each puzzle. */
        public Builder shape(Shape shape) {
            this.shape = shape;
            return this;
        }

        /** The kinds of rule to set, such as cages. Rules of the whole grid are part of the {@link #shape}. */
        public Builder kinds(PuzzleKind... kinds) {
            this.kinds.clear();
            this.kinds.addAll(Arrays.asList(kinds));
            return this;
        }

        /** Also sets the number of givens to suit the level, unless the order has {@link #clues} or is minimal. */
        public Builder level(Level level) {
            this.level = level;
            return this;
        }

        /** Both ends are included. */
        public Builder rating(Rating lowest, Rating highest) {
            this.lowest = lowest;
            this.highest = highest;
            return this;
        }

        /** The technique is on the solving path, and the easier ones do not solve the puzzle without it. */
        public Builder requires(Technique technique) {
            required = technique;
            return this;
        }

        /** The number of givens, with both ends included. 0 and {@link Integer#MAX_VALUE} leave an end open. */
        public Builder clues(int fewest, int most) {
            clues = ClueRange.between(fewest, most);
            return this;
        }

        /**
         * The givens lie in exactly these cells, numbered as the shape's {@link Layout} does. That leaves no room for
         * {@link #clues}, a symmetry, a twist, {@link #minimal} or {@link #singlePath}.
         */
        public Builder pattern(int... cells) {
            pattern = new BitSet();
            Arrays.stream(cells).forEach(pattern::set);
            return this;
        }

        /** The pattern of the givens, and of cages and lines; by default {@link Symmetry#NONE}. */
        public Builder symmetry(Symmetry symmetry) {
            this.symmetry = symmetry;
            return this;
        }

        /** No given can go or, with a symmetry, no symmetric group of them. */
        public Builder minimal(boolean minimal) {
            this.minimal = minimal;
            return this;
        }

        public Builder twist(Twist twist) {
            this.twist = twist;
            return this;
        }

        /** Prefers puzzles with few ways forward, as {@link ChoiceCounter} measures them. */
        public Builder singlePath(boolean singlePath) {
            this.singlePath = singlePath;
            return this;
        }

        /** Throws {@link IllegalArgumentException} with the reason, if it is plain that no puzzle meets the order. */
        public Recipe build() {
            Recipe recipe = buildUntried();
            recipe.tryOut();
            return recipe;
        }

        /** As {@link #build}, but leaves {@link Recipe#tryOut} to the caller, so that nothing is searched. */
        public Recipe buildUntried() {
            Recipe recipe = new Recipe(this);
            if (pattern != null) {
                PatternCheck.check(recipe.resolved, clues != null);
            }
            FeasibilityCheck.check(recipe.resolved);
            return recipe;
        }
    }
}
