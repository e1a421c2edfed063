package dev.ninefold.solve.internal.cdcl;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.internal.Search;
import dev.ninefold.solve.internal.Search.Tally;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/**
 * The search for any layout. It costs nothing to make, and threads and nested calls may share it: each run borrows a
 * {@link LearningSearch} from those that the layout keeps, since setting one up takes longer than most puzzles do.
 */
public final class GeneralSearch implements Search {
    private record Pool(HouseTables houses, Deque<LearningSearch> idle) {}

    private final Pool pool;

    private final List<ActiveRule> rules;

    public GeneralSearch(Layout layout) {
        this(layout, layout.hasRules() ? ActiveRule.of(layout) : List.of());
    }

    /** A search that applies only some of the layout's rules. */
    public GeneralSearch(Layout layout, List<ActiveRule> rules) {
        this.rules = rules;
        pool = layout.base().tables(Pool.class, base -> new Pool(new HouseTables(base), new ConcurrentLinkedDeque<>()));
    }

    @Override
    public Tally run(Grid puzzle, long limit, Budget budget, Listener listener) {
        return run(puzzle, limit, budget, listener, null);
    }

    public Tally run(Grid puzzle, long limit, Budget budget, Listener listener, @Nullable SeededRandom random) {
        LearningSearch idle = pool.idle.poll();
        LearningSearch search = idle == null ? new LearningSearch(pool.houses, LearningSearch.Schedule.USUAL) : idle;
        ConstraintModel model = puzzle.layout().hasRules() ? new ConstraintModel(puzzle.layout(), rules) : null;
        Tally tally = model == null || random != null
                ? search.run(puzzle, model, limit, budget, listener, random)
                : new RuleSearch(puzzle, model, search, limit, budget, listener).run(pool.houses.cells);
        if (!search.isLarge()) {
            search.dropRules();
            pool.idle.push(search);
        }
        return tally;
    }

    /** Whether a blank cell's housemates hold every digit but one, which saves loading a search. */
    public boolean isSingle(byte[] givens, int cell, int digit) {
        HouseTables houses = pool.houses;
        int seen = 1 << digit;
        for (int membership : houses.memberships[cell]) {
            for (int position = 0; position < houses.size; position++) {
                seen |= 1 << givens[houses.cells[HouseTables.base(membership) + position]];
            }
        }
        return Integer.bitCount(seen >>> 1) == houses.size;
    }
}
