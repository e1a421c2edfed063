package dev.ninefold.generate;

import dev.ninefold.generate.internal.rules.RulePuzzleSearch;
import dev.ninefold.generate.internal.search.BestFirstSearch;
import dev.ninefold.generate.internal.search.GeneratorTools;
import dev.ninefold.generate.internal.search.PuzzleSearch;
import dev.ninefold.generate.internal.search.SeriesHistory;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.internal.dig.Dig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Makes puzzles to a {@link Recipe}. A recipe and a seed define an endless series, in which a puzzle depends on nothing
 * else but its number, so any slice can be made anywhere. Recipes that differ make unrelated series from one seed.
 *
 * <p>The {@link Budget} applies to each puzzle. A step is one candidate dug or, under rules, solved by steps; rating an
 * extreme classic one counts for more. A generator keeps working memory between calls, so each thread needs
 * its own.
 */
public final class Generator {
    /** It changes whenever some recipe and seed make another puzzle than before. */
    public static final int VERSION;

    static {
        // Not a constant, which a compiler would copy into programs that go on to run with later releases.
        VERSION = 4;
    }

    /** Where {@linkplain Recipe#mayRepeat puzzles repeat}, a series is remembered, and so ends at this number. */
    public static final long LONGEST_REMEMBERED = 1_000_000;

    /** The most that the generator spends on one grade. A candidate that needs more is passed over. */
    public static final long GRADING_STEPS = 1_000_000_000;

    /**
     * A small grid is taken to have no more puzzles after this many repeats in a row for each that it has given, within
     * the bounds below. The larger a supply, the longer its last puzzle takes to turn up.
     */
    private static final long REPEATS_FOR_EACH = 20;

    private static final int FEWEST_REPEATS = 2000;
    private static final int MOST_REPEATS = 20_000;

    /**
     * Searches whose digs run side by side. Far more than there are lanes, so that few lanes idle at the end of a
     * round.
     */
    private static final int SIDE_BY_SIDE = 1024;

    /** How a slice of the series ended. */
    public enum Ending {
        COMPLETE,
        /** The next puzzle was not found within the budget. */
        STEP_LIMIT,
        /** The grid is small, and only repeats turn up. */
        NO_MORE
    }

    private final Recipe recipe;
    private final GeneratorTools tools;
    private final @Nullable RulePuzzleSearch withRules;
    private final Budget budget;

    /** With a budget of {@link Recipe#defaultMaxSteps()}. */
    public Generator(Recipe recipe) {
        this(recipe, Budget.of(recipe.defaultMaxSteps()));
    }

    public Generator(Recipe recipe, Budget budget) {
        this(recipe, budget, true);
    }

    /**
     * @param keepsGrades false if {@link Generated#grade} may stay empty. Hard puzzles are then made about twice as
     *     fast, and are the same ones.
     */
    public Generator(Recipe recipe, Budget budget, boolean keepsGrades) {
        this.recipe = recipe;
        this.budget = budget;
        Budget grading = new Budget(GRADING_STEPS, budget.cancellation());
        tools = new GeneratorTools(recipe.resolved, grading, keepsGrades);
        withRules = recipe.resolved.hasRules() ? new RulePuzzleSearch(recipe.resolved, grading) : null;
    }

    /** The first puzzle of a seed's series, or empty if the budget runs out. */
    public Optional<Generated> generate(long seed) {
        return make(seed, 1);
    }

    private Optional<Generated> make(long seed, long number) {
        if (withRules != null) {
            return withRules.make(seed, number, budget.maxSteps());
        }
        return recipe.resolved.needsBestFirstSearch()
                ? new BestFirstSearch(tools, seed, number).run(budget.maxSteps())
                : complete(new PuzzleSearch(tools, seed, number, budget.maxSteps()));
    }

    /**
     * Hands {@code count} puzzles of a seed's series to {@code sink}, in order, from the number {@code first} on. It
     * stops at the first that cannot be made. Many at once are made much sooner than one by one.
     */
    public Ending generate(long seed, long first, long count, Consumer<Generated> sink) {
        if (first < 1 || count < 0 || count > Long.MAX_VALUE - first) {
            throw new IllegalArgumentException("puzzles are numbered from 1 to 2^63 - 2");
        }
        if (recipe.mayRepeat()) {
            return count == 0 ? Ending.COMPLETE : distinct(seed, first, first + count - 1, sink);
        }
        // Only vector lanes gain from a batch, and a slow puzzle should not wait for a thousand others.
        boolean inLanes = recipe.resolved.recipeShape().isClassic()
                && withRules == null
                && !recipe.resolved.singlePath()
                && !recipe.resolved.needsBestFirstSearch();
        List<PuzzleSearch> batch = List.of();
        for (long done = 0; done < count; done++) {
            int lane = (int) (done % SIDE_BY_SIDE);
            if (inLanes && lane == 0) {
                batch = begin(seed, first + done, (int) Math.min(SIDE_BY_SIDE, count - done));
            }
            Optional<Generated> made = inLanes ? complete(batch.get(lane)) : make(seed, first + done);
            if (made.isEmpty()) {
                return Ending.STEP_LIMIT;
            }
            sink.accept(made.get());
        }
        return Ending.COMPLETE;
    }

    /**
     * Runs the first tries of many searches as one batch. Each is finished later, in order, since the first that fails
     * ends the series.
     */
    private List<PuzzleSearch> begin(long seed, long first, int count) {
        List<PuzzleSearch> searches = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            searches.add(new PuzzleSearch(tools, seed, first + i, budget.maxSteps()));
        }
        List<PuzzleSearch> open = searches;
        for (int round = 0; round < PuzzleSearch.freshTries(recipe.resolved) && !open.isEmpty(); round++) {
            List<PuzzleSearch> digging = new ArrayList<>();
            List<Dig> digs = new ArrayList<>();
            for (PuzzleSearch search : open) {
                search.next().ifPresent(dig -> {
                    digging.add(search);
                    digs.add(dig);
                });
            }
            tools.digger.digEach(digs);
            for (int i = 0; i < digs.size(); i++) {
                digging.get(i).consider(digs.get(i));
            }
            open = digging;
        }
        return searches;
    }

    private Optional<Generated> complete(PuzzleSearch search) {
        for (Optional<Dig> dig = search.next(); dig.isPresent(); dig = search.next()) {
            budget.cancellation().throwIfCancelled();
            tools.digger.dig(dig.get());
            search.consider(dig.get());
        }
        return search.result();
    }

    private Ending distinct(long seed, long first, long last, Consumer<Generated> sink) {
        SeriesHistory seen = new SeriesHistory();
        int repeats = 0;
        for (long number = 1; seen.size() < last; number++) {
            int enough = Math.clamp(REPEATS_FOR_EACH * seen.size(), FEWEST_REPEATS, MOST_REPEATS);
            if (repeats == enough || seen.size() == LONGEST_REMEMBERED) {
                return Ending.NO_MORE;
            }
            Generated made = make(seed, number).orElse(null);
            if (made == null) {
                return Ending.STEP_LIMIT;
            }
            boolean isNew = seen.add(made.puzzle());
            repeats = isNew ? 0 : repeats + 1;
            if (isNew && seen.size() >= first) {
                sink.accept(new Generated(seen.size(), made.puzzle(), made.solution(), made.grade()));
            }
        }
        return Ending.COMPLETE;
    }
}
