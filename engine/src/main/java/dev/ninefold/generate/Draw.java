package dev.ninefold.generate;

import dev.ninefold.generate.Fitter.Fit;
import dev.ninefold.generate.Misses.Miss;
import dev.ninefold.generate.Neighbours.Neighbour;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.internal.Dig;
import dev.ninefold.solve.internal.Resistance;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The search for one puzzle of a series. It asks for one dig at a time, so that many draws can share the lanes, and all
 * its choices come from a random stream of its own.
 *
 * <p>It first digs new grids, which is enough for common orders. Then it climbs: it digs {@link Neighbours} of its
 * nearest {@link Misses}, and keeps those that are no further from the order.
 */
final class Draw {
    /** How many new grids are dug before the climb. */
    static final int FRESH_TRIES = 24;

    /** A climb that has not risen for so many steps starts again. */
    private static final int PATIENCE = 10_000;

    /** After so many puzzles with the required technique that are harder still, such a one will do. */
    private static final int NEAR_MISSES = 100;

    /** What rating an extreme candidate counts for in steps. */
    private static final int STEPS_OF_A_RATING = 100;

    private static final int STEPS_OF_A_STAND_IN = 2;

    /** A miss in the number of givens is further off than one that is too easy, and that than one that is too hard. */
    private static final int WRONG_CLUES = -1_000_000;

    private static final int TOO_HARD = 1_000_000;

    private static final int GUESSES_FOR_A_PROOF = 100_000;

    private final Workshop shop;
    private final ResolvedRecipe recipe;
    private final long number;
    private final long maxSteps;
    private final SeededRandom random;
    private final Misses misses = new Misses();

    private long steps;
    private int tries;
    private int lastRise;
    private int nearMisses;
    private int shallowDigs;
    private @Nullable Site site;
    private @Nullable Generated made;

    Draw(Workshop shop, long seed, long number, long maxSteps) {
        this.shop = shop;
        this.number = number;
        this.maxSteps = maxSteps;
        recipe = shop.recipe;
        random = shop.seriesKey.random(seed, number);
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
            Optional<Dig> dig = ++tries <= FRESH_TRIES || misses.isEmpty() ? digNew() : digNear(misses.pick(random));
            if (dig.isPresent()) {
                return dig;
            }
        }
        return Optional.empty();
    }

    private void startAgain() {
        misses.clear();
        tries = 0;
        lastRise = 0;
    }

    private Optional<Dig> digNew() {
        return shop.newSite(random)
                .map(fresh -> dig(fresh, fresh.solution(), fresh.pattern().forDigging(random)));
    }

    private Optional<Dig> digNear(Miss miss) {
        boolean fuller = recipe.minimal() && miss.puzzle().clues() < recipe.clues().fewest();
        Neighbour near = shop.neighbours.of(miss.puzzle(), miss.site(), fuller, random);
        Pattern pattern = miss.site().pattern();
        Site moved = new Site(near.solution(), pattern, miss.site().aim());
        return Optional.of(
                near.proper()
                        ? dig(moved, near.givens(), pattern.givens(near.givens(), random))
                        : dig(moved, near.solution(), pattern.forDiggingAround(near.givens(), random)));
    }

    private Dig dig(Site next, Grid puzzle, int[][] order) {
        site = next;
        int floor = recipe.minimal() || shop.fitter.hasHurdles() ? 0 : next.aim();
        return new Dig(puzzle, next.solution(), order, floor, guesses());
    }

    /** Shallow proofs are quick and leave easier puzzles, so digs go deeper only as far as the order needs. */
    private int guesses() {
        Difficulty difficulty = recipe.difficulty();
        boolean large = recipe.scope().isLarge();
        if (recipe.minimal()) {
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
        if (dug == null || !dug.pattern().isClear(puzzle) || (recipe.minimal() && dig.isDoubtful())) {
            return;
        }
        if (!misses.has(puzzle) && misses.add(new Miss(dug, puzzle, score(dug, puzzle)))) {
            lastRise = tries;
        }
    }

    private int score(Site dug, Grid puzzle) {
        int clues = puzzle.clues();
        int off = Math.max(clues - recipe.clues().most(), recipe.minimal() ? recipe.clues().fewest() - clues : 0);
        if (off > 0) {
            shallowDigs++;
            return WRONG_CLUES - off;
        }
        Difficulty difficulty = recipe.difficulty();
        int needed = recipe.scope().isClassic() ? difficulty.resistanceNeeded() : 0;
        if (needed == 0) {
            steps += difficulty.isExtreme() ? STEPS_OF_A_RATING / 10 : 0;
            return finish(dug, puzzle);
        }
        int resistance = Resistance.of(puzzle, dug.solution());
        if (resistance < needed) {
            steps += STEPS_OF_A_STAND_IN;
            return resistance;
        }
        steps += STEPS_OF_A_RATING;
        // One that is hard enough and yet will not do is no reason to climb higher.
        return finish(dug, puzzle) > TOO_HARD / 2 ? needed : resistance;
    }

    /** Tries to make the ordered puzzle from a dug one. Returns how near that came. */
    private int finish(Site dug, Grid puzzle) {
        return switch (shop.fitter.fit(dug, puzzle, nearMisses >= NEAR_MISSES, random)) {
            case Fit.TooEasy _ -> {
                shallowDigs++;
                yield tries < FRESH_TRIES || recipe.difficulty().isExtreme() ? 0 : shop.fitter.nearness(puzzle);
            }
            case Fit.TooHard(int unsolved) -> {
                nearMisses++;
                yield recipe.minimal() ? TOO_HARD - unsolved : TOO_HARD;
            }
            case Fit.Made(Grid fitted) -> {
                made = shop.inspector
                        .pass(number, dug, fitted)
                        .map(passed -> recipe.singlePath() ? shop.narrower.narrow(passed, dug, random) : passed)
                        .orElse(null);
                yield TOO_HARD;
            }
        };
    }
}
