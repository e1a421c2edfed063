package dev.ninefold.generate;

import dev.ninefold.generate.Fitter.Fit;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.internal.Dig;
import dev.ninefold.solve.internal.Resistance;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The search for one puzzle of a series. It asks for one dig at a time, so that many draws can share the lanes, and all
 * its choices come from a random stream of its own.
 *
 * <p>It first digs new grids, which is enough for common orders. Then it climbs from the nearest miss: it drops a given
 * or two, takes another of the solutions that this lets in, digs that around the givens that are left, and moves there
 * if the result is no further from the order.
 */
final class Draw {
    /** How many new grids are dug before the climb. */
    static final int FRESH_TRIES = 24;

    /** A climb that has not risen for so many steps starts again. */
    private static final int PATIENCE = 4000;

    /** After so many puzzles with the required technique that are harder still, such a one will do. */
    private static final int NEAR_MISSES = 12;

    /** What rating an extreme candidate counts for in steps. */
    private static final int STEPS_OF_A_RATING = 100;

    /** A miss in the number of givens is further off than one that is too easy, and that than one that is too hard. */
    private static final int WRONG_CLUES = -1_000_000;

    private static final int TOO_HARD = 1_000_000;

    private static final int GUESSES_FOR_A_PROOF = 100_000;

    private record Miss(Site site, Grid puzzle, int score) {}

    private final Workshop shop;
    private final Recipe recipe;
    private final long number;
    private final long maxSteps;
    private final SeededRandom random;

    private long steps;
    private int tries;
    private int lastRise;
    private int lastRating;
    private int nearMisses;
    private int shallowDigs;
    private @Nullable Site site;
    private @Nullable Miss best;
    private boolean bestIsRated;
    private @Nullable Generated made;

    Draw(Workshop shop, long seed, long number, long maxSteps) {
        this.shop = shop;
        this.number = number;
        this.maxSteps = maxSteps;
        recipe = shop.recipe;
        random = new SeededRandom(seed, number);
    }

    Optional<Generated> result() {
        return Optional.ofNullable(made);
    }

    /** The next dig, which {@link #consider} must then be given. Empty once the puzzle is made or the steps are spent. */
    Optional<Dig> next() {
        while (made == null && steps < maxSteps) {
            steps++;
            if (tries - lastRise > PATIENCE) {
                startAgain();
            }
            Miss from = best;
            boolean fresh = from == null || tries < FRESH_TRIES;
            tries++;
            Optional<Dig> dig = from == null || fresh ? digNew() : digNear(from);
            if (dig.isPresent()) {
                return dig;
            }
        }
        return Optional.empty();
    }

    private void startAgain() {
        best = null;
        tries = 0;
        lastRise = 0;
        lastRating = 0;
    }

    private Optional<Dig> digNew() {
        return shop.newSite(random).map(fresh -> dig(fresh, fresh.pattern().forDigging(random)));
    }

    private Optional<Dig> digNear(Miss miss) {
        Pattern pattern = miss.site.pattern();
        int[][] givens = pattern.givens(miss.puzzle, random);
        Grid fewer = miss.puzzle;
        for (int i = Math.min(givens.length, 1 + random.nextInt(2)) - 1; i >= 0; i--) {
            fewer = Pattern.without(fewer, givens[i]);
        }
        List<Grid> solutions = new ArrayList<>(List.of(miss.site.solution()));
        shop.neighbours.enumerate(fewer, 1 + random.nextInt(8), solutions::add);
        Site near = new Site(solutions.getLast(), pattern, miss.site.aim());
        return Optional.of(dig(near, pattern.forDiggingAround(fewer, random)));
    }

    private Dig dig(Site next, int[][] order) {
        site = next;
        int floor = recipe.minimal || shop.fitter.hasHurdles() ? 0 : next.aim();
        return new Dig(next.solution(), next.solution(), order, floor, guesses());
    }

    /** Shallow proofs are quick and leave easier puzzles, so digs go deeper only as far as the order needs. */
    private int guesses() {
        Difficulty difficulty = recipe.difficulty;
        boolean large = recipe.scope.isLarge();
        if (recipe.minimal) {
            return GUESSES_FOR_A_PROOF;
        }
        if (!large && !difficulty.named()) {
            return 1000;
        }
        int depth = shallowDigs
                + (large || difficulty.reach() < Level.FIENDISH.lowest().tenths() ? 0 : 4);
        return (1 << Math.min(depth, large ? 7 : 10)) - 1;
    }

    void consider(Dig dig) {
        Site dug = site;
        Grid puzzle = dig.puzzle();
        if (dug == null || !dug.pattern().isClear(puzzle) || (recipe.minimal && dig.isDoubtful())) {
            return;
        }
        int clues = puzzle.clues();
        int off = Math.max(clues - recipe.clues.most(), recipe.minimal ? recipe.clues.fewest() - clues : 0);
        if (off > 0) {
            shallowDigs++;
            keepIfNearer(new Miss(dug, puzzle, WRONG_CLUES - off));
        } else if (recipe.difficulty.isExtreme() && recipe.scope.isClassic()) {
            keepIfNearer(new Miss(dug, puzzle, Resistance.of(puzzle, dug.solution())));
            rateBestIfDue();
        } else {
            steps += recipe.difficulty.isExtreme() ? 10 : 0;
            keepIfNearer(new Miss(dug, puzzle, finish(dug, puzzle)));
        }
    }

    private void keepIfNearer(Miss miss) {
        Miss old = best;
        if (old == null || miss.score > old.score) {
            lastRise = tries;
            bestIsRated = false;
        }
        if (old == null || miss.score >= old.score) {
            best = miss;
        }
    }

    /** A rating costs as much as many steps of the climb, and the more the higher it is, so only some are rated. */
    private void rateBestIfDue() {
        Miss miss = best;
        int above = recipe.difficulty.reach() - Level.EXTREME.lowest().tenths();
        if (miss == null || bestIsRated || tries - lastRating < FRESH_TRIES / 2 + 4 * above) {
            return;
        }
        bestIsRated = true;
        lastRating = tries;
        steps += STEPS_OF_A_RATING;
        if (finish(miss.site, miss.puzzle) > TOO_HARD / 2) {
            // It is hard enough, so climbing on would only overshoot further.
            startAgain();
        }
    }

    /** Tries to make the ordered puzzle from a dug one. Returns how near that came. */
    private int finish(Site dug, Grid puzzle) {
        return switch (shop.fitter.fit(dug, puzzle, nearMisses >= NEAR_MISSES, random)) {
            case Fit.TooEasy _ -> {
                shallowDigs++;
                yield tries < FRESH_TRIES || recipe.difficulty.isExtreme() ? 0 : shop.fitter.nearness(puzzle);
            }
            case Fit.TooHard(int unsolved) -> {
                nearMisses++;
                yield recipe.minimal ? TOO_HARD - unsolved : TOO_HARD;
            }
            case Fit.Made(Grid fitted) -> {
                made = shop.inspector
                        .pass(number, dug, fitted)
                        .map(passed -> recipe.singlePath ? shop.narrower.narrow(passed, dug, random) : passed)
                        .orElse(null);
                yield TOO_HARD;
            }
        };
    }
}
