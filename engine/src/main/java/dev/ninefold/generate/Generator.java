package dev.ninefold.generate;

import dev.ninefold.solve.Budget;
import dev.ninefold.solve.internal.Dig;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Makes puzzles to a {@link Recipe}. A recipe and a seed define an endless series, in which a puzzle depends on nothing
 * else but its number, so any slice can be made anywhere. Recipes that differ make unrelated series from one seed.
 *
 * <p>The {@link Budget} applies to each puzzle. A step is one candidate dug, and rating an extreme one counts for up to
 * a hundred. A generator keeps working memory between calls, so each thread needs its own.
 */
public final class Generator {
    /** It changes whenever some recipe and seed make another puzzle than before. */
    public static final int VERSION;

    static {
        // Not a constant, which a compiler would copy into programs that go on to run with later releases.
        VERSION = 2;
    }

    /** Where {@linkplain Recipe#mayRepeat draws repeat}, a series is remembered, and so ends at this number. */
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

    /** Draws that are dug side by side. Far more than there are lanes, so that few lanes idle at the end of a round. */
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
    private final Workshop shop;
    private final Budget budget;

    /** With a budget of {@link Recipe#defaultMaxSteps()}. */
    public Generator(Recipe recipe) {
        this(recipe, Budget.of(recipe.defaultMaxSteps()));
    }

    public Generator(Recipe recipe, Budget budget) {
        this.recipe = recipe;
        this.budget = budget;
        shop = new Workshop(recipe.resolved, new Budget(GRADING_STEPS, budget.cancellation()));
    }

    /** The first puzzle of a seed's series, or empty if the budget runs out. */
    public Optional<Generated> generate(long seed) {
        return complete(new Draw(shop, seed, 1, budget.maxSteps()));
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
        // Only the lanes gain from company, and a slow puzzle should not wait for a thousand others.
        long together = recipe.resolved.scope().isClassic() && !recipe.resolved.singlePath() ? SIDE_BY_SIDE : 1;
        for (long done = 0; done < count; done += together) {
            for (Draw draw : begin(seed, first + done, (int) Math.min(together, count - done))) {
                Optional<Generated> made = complete(draw);
                if (made.isEmpty()) {
                    return Ending.STEP_LIMIT;
                }
                sink.accept(made.get());
            }
        }
        return Ending.COMPLETE;
    }

    /** Takes draws through their first tries together. The rest is left for later, since one that fails ends all. */
    private List<Draw> begin(long seed, long first, int count) {
        List<Draw> draws = new ArrayList<>(count);
        for (int i = 0; i < count; i++) {
            draws.add(new Draw(shop, seed, first + i, budget.maxSteps()));
        }
        List<Draw> open = draws;
        for (int round = 0; round < Draw.FRESH_TRIES && !open.isEmpty(); round++) {
            List<Draw> digging = new ArrayList<>();
            List<Dig> digs = new ArrayList<>();
            for (Draw draw : open) {
                draw.next().ifPresent(dig -> {
                    digging.add(draw);
                    digs.add(dig);
                });
            }
            shop.digger.digEach(digs);
            for (int i = 0; i < digs.size(); i++) {
                digging.get(i).consider(digs.get(i));
            }
            open = digging;
        }
        return draws;
    }

    private Optional<Generated> complete(Draw draw) {
        for (Optional<Dig> dig = draw.next(); dig.isPresent(); dig = draw.next()) {
            budget.cancellation().throwIfCancelled();
            shop.digger.dig(dig.get());
            draw.consider(dig.get());
        }
        return draw.result();
    }

    private Ending distinct(long seed, long first, long last, Consumer<Generated> sink) {
        Fingerprints seen = new Fingerprints();
        int repeats = 0;
        for (long number = 1; seen.size() < last; number++) {
            int enough = Math.clamp(REPEATS_FOR_EACH * seen.size(), FEWEST_REPEATS, MOST_REPEATS);
            if (repeats == enough || seen.size() == LONGEST_REMEMBERED) {
                return Ending.NO_MORE;
            }
            Generated made =
                    complete(new Draw(shop, seed, number, budget.maxSteps())).orElse(null);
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
