package dev.ninefold.generate.internal.grids;

import dev.ninefold.generate.internal.order.RecipeShape;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.dig.RandomFill;
import java.util.Optional;

/** Makes the random full grids that puzzles are dug from. */
public final class FullGrids {
    private static final int ROUNDS_OF_TRADING = 16;

    private final RecipeShape recipeShape;
    private final Budget budget;

    public FullGrids(RecipeShape recipeShape, Cancellation cancellation) {
        this.recipeShape = recipeShape;
        // A fill that has gone wrong early is quicker to start again than to repair.
        budget = new Budget(20L * recipeShape.cells(), cancellation);
    }

    /** Empty if this try came to nothing. */
    public Optional<Grid> random(SeededRandom random) {
        if (recipeShape.isClassic()) {
            return Optional.of(RandomFill.classic(random));
        }
        return recipeShape.inventsRegions() ? drawJigsaw(random) : fill(recipeShape.baseLayout(), random);
    }

    private Optional<Grid> fill(Layout layout, SeededRandom random) {
        if (layout.layers() > 1) {
            return Optional.of(FullCubes.random(layout, random, budget.cancellation()));
        }
        return layout.hasRules() && !recipeShape.isLarge()
                ? RandomFill.underRules(layout, random, budget.cancellation())
                : RandomFill.of(Grid.empty(layout), random, budget);
    }

    /**
     * Small grids get any regions, and then a search for digits. On large ones, and under rules, that search is
     * hopeless, so the digits come first, and the regions then trade only cells that hold the same digit. Varying the
     * digits opens new trades.
     */
    private Optional<Grid> drawJigsaw(SeededRandom random) {
        JigsawRegions regions = new JigsawRegions(recipeShape.size(), random);
        if (!recipeShape.isLarge() && !recipeShape.baseLayout().hasRules()) {
            regions.trade();
            return regions.hasStraightOne() ? Optional.empty() : fill(jigsaw(regions), random);
        }
        return fill(jigsaw(regions), random).map(first -> {
            Grid grid = first;
            for (int round = 0; round < ROUNDS_OF_TRADING; round++) {
                byte[] digits =
                        RandomFill.varied(grid, random, budget.cancellation()).digits();
                regions.tradeAlike(digits);
                grid = Grid.of(jigsaw(regions), digits);
            }
            return grid;
        });
    }

    private Layout jigsaw(JigsawRegions regions) {
        return Layout.of(
                new Shape(recipeShape.shape().variants(), recipeShape.shape().box(), regions.toString()));
    }
}
