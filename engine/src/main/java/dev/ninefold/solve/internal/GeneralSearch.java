package dev.ninefold.solve.internal;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.solve.Budget;
import java.util.Deque;
import java.util.concurrent.ConcurrentLinkedDeque;

/**
 * The search for any layout. It costs nothing to make, and threads and nested calls may share it: each run borrows a
 * {@link LearningSearch} from those that the layout keeps, since setting one up takes longer than most puzzles do.
 */
public final class GeneralSearch implements Search {
    private record Pool(Houses houses, Deque<LearningSearch> idle) {}

    private final Pool pool;

    public GeneralSearch(Layout layout) {
        pool = layout.tables(Pool.class, _ -> new Pool(new Houses(layout), new ConcurrentLinkedDeque<>()));
    }

    @Override
    public Tally run(Grid puzzle, long limit, Budget budget, Listener listener) {
        LearningSearch idle = pool.idle.poll();
        LearningSearch search = idle == null ? new LearningSearch(pool.houses, LearningSearch.Pace.USUAL) : idle;
        Tally tally = search.run(puzzle, limit, budget, listener);
        pool.idle.push(search);
        return tally;
    }
}
