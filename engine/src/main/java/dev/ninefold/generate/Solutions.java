package dev.ninefold.generate;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.RandomFill;
import java.util.Optional;

/** Draws the full grids that puzzles are dug from. */
final class Solutions {
    private static final int ROUNDS_OF_TRADING = 16;

    private final Scope scope;
    private final Budget budget;

    Solutions(Scope scope, Cancellation cancellation) {
        this.scope = scope;
        // A fill that has gone wrong early is quicker to start again than to repair.
        budget = new Budget(20L * scope.cells(), cancellation);
    }

    /** Empty if this try came to nothing. */
    Optional<Grid> draw(SeededRandom random) {
        if (scope.isClassic()) {
            return Optional.of(RandomFill.classic(random));
        }
        return scope.inventsRegions() ? drawJigsaw(random) : fill(scope.frame(), random);
    }

    private Optional<Grid> fill(Layout layout, SeededRandom random) {
        if (layout.layers() > 1) {
            return Optional.of(CubeSolutions.draw(layout, random, budget.cancellation()));
        }
        return RandomFill.of(Grid.empty(layout), random, budget);
    }

    /**
     * Small grids get any regions, and then a search for digits. On large ones that search is hopeless, so the digits
     * come first, and the regions then trade only cells that hold the same digit. Varying the digits opens new trades.
     */
    private Optional<Grid> drawJigsaw(SeededRandom random) {
        Regions regions = new Regions(scope.size(), random);
        if (!scope.isLarge()) {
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

    private Layout jigsaw(Regions regions) {
        return Layout.of(new Shape(scope.shape().variants(), scope.shape().box(), regions.toString()));
    }
}
