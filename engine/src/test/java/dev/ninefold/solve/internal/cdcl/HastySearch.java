package dev.ninefold.solve.internal.cdcl;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The learning search, restarting and forgetting so often that small puzzles meet everything that large ones do. */
public final class HastySearch {
    private HastySearch() {}

    public static List<Grid> solutions(Grid puzzle) {
        Layout layout = puzzle.layout();
        ConstraintModel model = new ConstraintModel(layout, ActiveRule.of(layout));
        model.addImplied(
                IntStream.range(0, layout.cellCount()).map(puzzle::allowed).toArray());
        List<Grid> found = new ArrayList<>();
        new LearningSearch(new HouseTables(layout.base()), new LearningSearch.Schedule(1, 3))
                .run(
                        puzzle,
                        model,
                        Long.MAX_VALUE,
                        Budget.of(10_000_000),
                        (_, digits) -> found.add(Grid.of(layout, digits)),
                        null);
        return found;
    }
}
