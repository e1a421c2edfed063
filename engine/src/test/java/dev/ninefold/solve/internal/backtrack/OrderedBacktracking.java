package dev.ninefold.solve.internal.backtrack;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.cdcl.HouseTables;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Backtracking alone, with the implied sums and in each kind of order, as otherwise only long searches run it. */
public final class OrderedBacktracking {
    /** An order can be hopeless for a puzzle, and a real search would then leave it. */
    private static final int MOST_GUESSES = 1 << 18;

    private OrderedBacktracking() {}

    /** The solutions under each order that finishes. */
    public static List<List<Grid>> solutions(Grid puzzle) {
        Layout layout = puzzle.layout();
        int[] houseCells = new HouseTables(layout.base()).cells;
        ConstraintModel model = new ConstraintModel(layout, ActiveRule.of(layout));
        model.addImplied(new BacktrackingSearch(puzzle, model, houseCells).candidates());
        float[] uneven = new float[layout.cellCount()];
        for (int cell = 0; cell < uneven.length; cell++) {
            uneven[cell] = 1 + cell * 7 % 11;
        }
        return Stream.of(new GuessOrder.ByCell(uneven), GuessOrder.ByDigit.RISING, GuessOrder.ByDigit.FALLING)
                .flatMap(order -> solutions(new BacktrackingSearch(puzzle, model, houseCells), order, layout).stream())
                .toList();
    }

    /** Pauses now and then for a sample of the tree, which shares the search's propagation. */
    private static Optional<List<Grid>> solutions(BacktrackingSearch search, GuessOrder order, Layout layout) {
        search.follow(order);
        TreeSizeSampler sampler = new TreeSizeSampler(search, layout.cellCount());
        List<Grid> found = new ArrayList<>();
        for (long guesses = 1; guesses <= MOST_GUESSES; ) {
            switch (search.advance(Long.MAX_VALUE, guesses, Cancellation.NEVER)) {
                case SOLVED -> found.add(Grid.of(layout, search.solution()));
                case PAUSED -> {
                    sampler.sample(order, 4, Cancellation.NEVER);
                    guesses *= 4;
                }
                case FINISHED -> {
                    return Optional.of(found);
                }
            }
        }
        return Optional.empty();
    }
}
