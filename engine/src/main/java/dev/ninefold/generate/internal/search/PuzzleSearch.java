package dev.ninefold.generate.internal.search;

import dev.ninefold.generate.Generated;
import dev.ninefold.generate.internal.grids.GivensPattern;
import dev.ninefold.generate.internal.order.DifficultyRange;
import dev.ninefold.generate.internal.order.ResolvedRecipe;
import dev.ninefold.generate.internal.search.BestCandidates.Scored;
import dev.ninefold.generate.internal.search.DifficultyFitter.Fit;
import dev.ninefold.generate.internal.search.PuzzleMutator.Mutation;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.solve.internal.classic.HardnessEstimate;
import dev.ninefold.solve.internal.dig.Dig;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The search for one puzzle of a series. It asks for one dig at a time, so that many draws can share the lanes, and all
 * its choices come from a random stream of its own.
 *
 * <p>It first digs new grids, which is enough for common orders. Then it climbs: it digs {@link PuzzleMutator} of its
 * nearest {@link BestCandidates}, and keeps those that are no further from the order.
 */
public final class PuzzleSearch {
    /** How many new grids are dug before the climb. */
    public static final int FRESH_TRIES = 24;

    /** A climb that has not risen for so many steps starts again. */
    private static final int TRIES_BEFORE_RESTART = 10_000;

    /** After so many puzzles with the required technique that are harder still, such a one will do. */
    private static final int TOO_HARD_BEFORE_LENIENCE = 100;

    /** What rating an extreme candidate counts for in steps. */
    private static final int STEPS_OF_A_RATING = 100;

    private static final int STEPS_OF_AN_ESTIMATE = 2;

    /** A miss in the number of givens is further off than one that is too easy, and that than one that is too hard. */
    private static final int WRONG_CLUES = -1_000_000;

    private static final int TOO_HARD = 1_000_000;

    private static final int GUESSES_FOR_A_PROOF = 100_000;

    private final GeneratorTools tools;
    private final ResolvedRecipe recipe;
    private final long number;
    private final long maxSteps;
    private final SeededRandom random;
    private final BestCandidates best = new BestCandidates();

    private long steps;
    private int tries;
    private int lastImprovement;
    private int tooHard;
    private int shallowDigs;
    private @Nullable DigTarget site;
    private @Nullable Generated made;

    public PuzzleSearch(GeneratorTools tools, long seed, long number, long maxSteps) {
        this.tools = tools;
        this.number = number;
        this.maxSteps = maxSteps;
        recipe = tools.recipe;
        random = tools.seriesKey.random(seed, number);
    }

    public Optional<Generated> result() {
        return Optional.ofNullable(made);
    }

    /** The next dig, which {@link #consider} must then be given. Empty once the puzzle is made or the steps are spent. */
    public Optional<Dig> next() {
        while (made == null && steps < maxSteps) {
            steps++;
            if (tries - lastImprovement > TRIES_BEFORE_RESTART) {
                startAgain();
            }
            Optional<Dig> dig = ++tries <= FRESH_TRIES || best.isEmpty() ? digNew() : digNear(best.pick(random));
            if (dig.isPresent()) {
                return dig;
            }
        }
        return Optional.empty();
    }

    private void startAgain() {
        best.clear();
        tries = 0;
        lastImprovement = 0;
    }

    private Optional<Dig> digNew() {
        return tools.newTarget(random)
                .map(fresh -> dig(fresh, fresh.solution(), fresh.pattern().forDigging(random)));
    }

    private Optional<Dig> digNear(Scored candidate) {
        boolean fuller =
                recipe.minimal() && candidate.puzzle().clues() < recipe.clues().fewest();
        Mutation mutation = tools.mutator.mutate(candidate.puzzle(), candidate.target(), fuller, random);
        GivensPattern pattern = candidate.target().pattern();
        DigTarget moved =
                new DigTarget(mutation.solution(), pattern, candidate.target().aim());
        return Optional.of(
                mutation.proper()
                        ? dig(moved, mutation.givens(), pattern.givens(mutation.givens(), random))
                        : dig(moved, mutation.solution(), pattern.forDiggingAround(mutation.givens(), random)));
    }

    private Dig dig(DigTarget next, Grid puzzle, int[][] order) {
        site = next;
        int floor = recipe.minimal() || tools.fitter.hasFloors() ? 0 : next.aim();
        return new Dig(puzzle, next.solution(), order, floor, guesses());
    }

    /** Shallow proofs are quick and leave easier puzzles, so digs go deeper only as far as the order needs. */
    private int guesses() {
        DifficultyRange difficulty = recipe.difficulty();
        boolean large = recipe.orderShape().isLarge();
        if (recipe.minimal()) {
            return GUESSES_FOR_A_PROOF;
        }
        if (!large && !difficulty.isSpecified()) {
            return 1000;
        }
        int depth = shallowDigs
                + (large || difficulty.leastRating() < Level.FIENDISH.lowest().tenths() ? 0 : 4);
        return (1 << Math.min(depth, large ? 7 : 10)) - 1;
    }

    public void consider(Dig dig) {
        DigTarget dug = site;
        Grid puzzle = dig.puzzle();
        if (dug == null || !dug.pattern().isClear(puzzle) || (recipe.minimal() && dig.isDoubtful())) {
            return;
        }
        if (!best.has(puzzle) && best.add(new Scored(dug, puzzle, score(dug, puzzle)))) {
            lastImprovement = tries;
        }
    }

    private int score(DigTarget dug, Grid puzzle) {
        int clues = puzzle.clues();
        int off = Math.max(
                clues - recipe.clues().most(), recipe.minimal() ? recipe.clues().fewest() - clues : 0);
        if (off > 0) {
            shallowDigs++;
            return WRONG_CLUES - off;
        }
        DifficultyRange difficulty = recipe.difficulty();
        int needed = recipe.orderShape().isClassic() ? difficulty.hardnessNeeded() : 0;
        if (needed == 0) {
            steps += difficulty.isExtreme() ? STEPS_OF_A_RATING / 10 : 0;
            return finish(dug, puzzle);
        }
        int hardness = HardnessEstimate.of(puzzle, dug.solution());
        if (hardness < needed) {
            steps += STEPS_OF_AN_ESTIMATE;
            return hardness;
        }
        steps += STEPS_OF_A_RATING;
        // One that is hard enough and yet will not do is no reason to climb higher.
        return finish(dug, puzzle) > TOO_HARD / 2 ? needed : hardness;
    }

    /** Tries to make the ordered puzzle from a dug one. Returns how near that came. */
    private int finish(DigTarget dug, Grid puzzle) {
        return switch (tools.fitter.fit(dug, puzzle, tooHard >= TOO_HARD_BEFORE_LENIENCE, random)) {
            case Fit.TooEasy _ -> {
                shallowDigs++;
                yield tries < FRESH_TRIES || recipe.difficulty().isExtreme() ? 0 : tools.fitter.nearness(puzzle);
            }
            case Fit.TooHard(int unsolved) -> {
                tooHard++;
                yield recipe.minimal() ? TOO_HARD - unsolved : TOO_HARD;
            }
            case Fit.Made(Grid fitted) -> {
                made = tools.verifier
                        .verify(number, dug, fitted)
                        .map(passed ->
                                recipe.singlePath() ? tools.singlePathOptimizer.optimize(passed, dug, random) : passed)
                        .orElse(null);
                yield TOO_HARD;
            }
        };
    }
}
