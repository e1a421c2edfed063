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
 * The search for one puzzle of a series. It asks for one dig at a time, so that many searches can share the lanes, and
 * all its choices come from a random stream of its own.
 *
 * <p>It first digs new grids, which is enough for common orders. Then it turns to hill climbing: it has a
 * {@link PuzzleMutator} vary one of its {@link BestCandidates}, digs that, and keeps it if it scores no worse.
 */
public final class PuzzleSearch {
    /** How many new grids are dug before hill climbing begins. */
    private static final int FRESH_TRIES = 24;

    /** One new grid in some twenty-five is extreme, and those are dug far sooner than any is varied. */
    private static final int FRESH_TRIES_IF_EXTREME = 150;

    /** The search starts again after this many tries without a better score. */
    private static final int TRIES_BEFORE_RESTART = 10_000;

    /** After this many puzzles that need the required technique and a harder one too, such a puzzle is accepted. */
    private static final int TOO_HARD_BEFORE_LENIENCE = 100;

    /** What rating an extreme candidate counts for in steps. */
    private static final int STEPS_OF_A_RATING = 100;

    private static final int STEPS_OF_AN_ESTIMATE = 2;

    /** Scores: the wrong number of givens is worst, too easy is better, and too hard is closest to the order. */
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
    private @Nullable DigTarget target;
    private @Nullable Generated made;

    public PuzzleSearch(GeneratorTools tools, long seed, long number, long maxSteps) {
        this.tools = tools;
        this.number = number;
        this.maxSteps = maxSteps;
        recipe = tools.recipe;
        random = tools.seriesKey.random(seed, number);
    }

    /** How many digs of a search are of new grids, and so can run side by side with those of others. */
    public static int freshTries(ResolvedRecipe recipe) {
        DifficultyRange difficulty = recipe.difficulty();
        boolean common = recipe.recipeShape().isClassic() && difficulty.hardnessNeeded() == 0;
        return common && difficulty.isExtreme() ? FRESH_TRIES_IF_EXTREME : FRESH_TRIES;
    }

    public Optional<Generated> result() {
        return Optional.ofNullable(made);
    }

    /**
     * The next dig, which {@link #consider} must then be given. Empty once the puzzle is made or the steps are spent.
     */
    public Optional<Dig> next() {
        while (made == null && steps < maxSteps) {
            steps++;
            if (tries - lastImprovement > TRIES_BEFORE_RESTART) {
                startAgain();
            }
            Optional<Dig> dig = ++tries <= freshTries(recipe) || best.isEmpty() ? digNew() : digNear(best.pick(random));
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
        target = next;
        int floor = recipe.minimal() || tools.fitter.hasFloors() ? 0 : next.aim();
        return new Dig(puzzle, next.solution(), order, floor, guesses());
    }

    /** Shallow proofs are quick and leave easier puzzles, so digs go deeper only as far as the order needs. */
    private int guesses() {
        DifficultyRange difficulty = recipe.difficulty();
        boolean large = recipe.recipeShape().isLarge();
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
        DigTarget origin = target;
        Grid puzzle = dig.puzzle();
        if (origin == null || !origin.pattern().isClear(puzzle) || (recipe.minimal() && dig.isDoubtful())) {
            return;
        }
        if (!best.has(puzzle) && best.add(new Scored(origin, puzzle, score(origin, puzzle)))) {
            lastImprovement = tries;
        }
    }

    private int score(DigTarget origin, Grid puzzle) {
        int clues = puzzle.clues();
        int off = Math.max(
                clues - recipe.clues().most(), recipe.minimal() ? recipe.clues().fewest() - clues : 0);
        if (off > 0) {
            shallowDigs++;
            return WRONG_CLUES - off;
        }
        DifficultyRange difficulty = recipe.difficulty();
        int needed = recipe.recipeShape().isClassic() ? difficulty.hardnessNeeded() : 0;
        if (needed == 0) {
            steps += difficulty.isExtreme() ? STEPS_OF_A_RATING / 10 : 0;
            return finish(origin, puzzle);
        }
        int hardness = HardnessEstimate.of(puzzle, origin.solution());
        if (hardness < needed) {
            steps += STEPS_OF_AN_ESTIMATE;
            return hardness;
        }
        steps += STEPS_OF_A_RATING;
        // A candidate that is too hard scores no more than the aim, or the search would go on to harder ones.
        return finish(origin, puzzle) > TOO_HARD / 2 ? needed : hardness;
    }

    /** Tries to make the ordered puzzle from a dug one. Returns the score of the attempt. */
    private int finish(DigTarget origin, Grid puzzle) {
        return switch (tools.fitter.fit(origin, puzzle, tooHard >= TOO_HARD_BEFORE_LENIENCE, random)) {
            case Fit.TooEasy _ -> {
                shallowDigs++;
                yield tries < FRESH_TRIES || recipe.difficulty().isExtreme() ? 0 : tools.fitter.closeness(puzzle);
            }
            case Fit.TooHard(int unsolved) -> {
                tooHard++;
                yield recipe.minimal() ? TOO_HARD - unsolved : TOO_HARD;
            }
            case Fit.Made(Grid fitted) -> {
                made = tools.verifier
                        .verify(number, origin, fitted)
                        .map(passed -> recipe.singlePath()
                                ? tools.singlePathOptimizer.optimize(passed, origin, random)
                                : passed)
                        .orElse(null);
                yield TOO_HARD;
            }
        };
    }
}
