package dev.ninefold.generate.internal.search;

import dev.ninefold.generate.Generated;
import dev.ninefold.generate.internal.grids.GivensPattern;
import dev.ninefold.generate.internal.order.DifficultyRange;
import dev.ninefold.generate.internal.order.ResolvedRecipe;
import dev.ninefold.grade.Grader;
import dev.ninefold.grid.Grid;
import dev.ninefold.internal.SeededRandom;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.internal.classic.HardnessEstimate;
import dev.ninefold.solve.internal.dig.ProperPuzzle;
import java.util.HashSet;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The search for a puzzle that digging would next to never give: one with very few givens, a very high rating or a set
 * pattern. It keeps every proper puzzle that it has met, and always looks next at the neighbours of the most promising.
 * Each search starts from new grids, so the puzzles of a series are unrelated.
 */
public final class BestFirstSearch {

    /** The search starts again after looking round this many puzzles without a better score. */
    private static final int LOOKS_BEFORE_RESTART = 100;

    /** It also does once the puzzles that it keeps have this many cells, which take some 10 MB. */
    private static final int MOST_CELLS_KEPT = 2_400_000;

    /** What a score loses for each given too many, and for each pair of neighbours among the givens. */
    private static final int PER_SURPLUS_GIVEN = 1000;

    private static final int PER_NEIGHBOUR_PAIR = 60;

    /** What it gains for each tenth that it is rated above the lowest that is worth climbing from. */
    private static final int PER_TENTH = 100;

    /** A puzzle that seems hard and is rated far lower owes that to some pattern, which its neighbours share. */
    private static final int TENTHS_WORTH_CLIMBING = 8;

    private static final int STEPS_OF_AN_ESTIMATE = 5;
    private static final int STEPS_OF_A_FIT = 10;

    /** Among equal scores the newest comes first, so that the search keeps moving on a plateau. */
    private record Scored(ProperPuzzle proper, int score, int number) implements Comparable<Scored> {
        @Override
        public int compareTo(Scored other) {
            return score == other.score ? other.number - number : Integer.compare(other.score, score);
        }
    }

    private final GeneratorTools tools;
    private final ResolvedRecipe recipe;
    private final long number;
    private final SeededRandom random;
    private final PuzzleMoves moves;
    private final Grader grader;
    private final Queue<Scored> open = new PriorityQueue<>();
    private final Set<Grid> met = new HashSet<>();
    private long steps;
    private int bestScore;
    private int looksSinceBest;
    private @Nullable Generated made;

    public BestFirstSearch(GeneratorTools tools, long seed, long number) {
        this.tools = tools;
        this.number = number;
        recipe = tools.recipe;
        random = tools.seriesKey.random(seed, number);
        Cancellation cancellation = tools.reasoning.cancellation();
        moves = recipe.pattern().isEmpty()
                ? new SwapMoves(climbsToRating(), cancellation)
                : new PatternMoves(recipe, cancellation);
        grader = new Grader(tools.reasoning);
    }

    /** Empty if the steps run out. */
    public Optional<Generated> run(long maxSteps) {
        while (made == null && steps < maxSteps) {
            if (open.isEmpty()
                    || ++looksSinceBest > LOOKS_BEFORE_RESTART
                    || met.size() * recipe.recipeShape().cells() > MOST_CELLS_KEPT) {
                open.clear();
                met.clear();
                bestScore = Integer.MIN_VALUE;
            }
            PuzzleMoves.Found next = open.isEmpty()
                    ? moves.fresh(random, maxSteps - steps)
                    : moves.near(open.remove().proper(), random, maxSteps - steps);
            for (int i = 0; i < next.puzzles().size() && made == null && steps < maxSteps; i++) {
                consider(next.puzzles().get(i));
            }
            steps += next.steps();
        }
        return Optional.ofNullable(made);
    }

    private void consider(ProperPuzzle proper) {
        if (met.add(proper.puzzle())) {
            int score = tryAndScore(proper);
            open.add(new Scored(proper, score, met.size()));
            looksSinceBest = score > bestScore ? 0 : looksSinceBest;
            bestScore = Math.max(bestScore, score);
        }
    }

    private boolean climbsToRating() {
        return recipe.recipeShape().isClassic() && recipe.difficulty().hardnessNeeded() > 0;
    }

    /** Makes the ordered puzzle from this one if it can, and says how promising its neighbours are. */
    private int tryAndScore(ProperPuzzle proper) {
        Grid puzzle = proper.puzzle();
        int surplus = Math.max(0, puzzle.clues() - recipe.clues().most());
        if (climbsToRating()) {
            return tryByHardness(proper, surplus == 0)
                    - PER_NEIGHBOUR_PAIR * GivenNeighbours.neighbourPairs(puzzle)
                    - PER_SURPLUS_GIVEN * surplus;
        } else if (surplus > 0) {
            // The fewer candidates the givens leave, the sooner one of them can be spared.
            return -Position.of(puzzle).candidateCount() - PER_SURPLUS_GIVEN * surplus;
        }
        finish(proper);
        return 0;
    }

    private int tryByHardness(ProperPuzzle proper, boolean mayFinish) {
        DifficultyRange difficulty = recipe.difficulty();
        int estimate = HardnessEstimate.of(proper.puzzle(), proper.solution());
        steps += STEPS_OF_AN_ESTIMATE;
        if (estimate < difficulty.hardnessNeeded() || !mayFinish) {
            return Math.min(estimate, difficulty.hardnessNeeded());
        }
        int rating = grader.rateProper(proper.puzzle(), new Rating(difficulty.highest()))
                .map(Rating::tenths)
                .orElse(0);
        steps += stepsOfRating(estimate);
        if (rating >= difficulty.leastRating()) {
            finish(proper);
        }
        int above = rating - (difficulty.leastRating() - TENTHS_WORTH_CLIMBING);
        return above > 0 ? estimate + PER_TENTH * above : 0;
    }

    /** A rating takes about as long as twice as many steps as its estimate. */
    private static int stepsOfRating(int estimate) {
        return 2 * estimate;
    }

    private void finish(ProperPuzzle proper) {
        steps += STEPS_OF_A_FIT;
        GivensPattern addable = new GivensPattern(moves.addable(), null, proper.solution(), random);
        DigTarget target =
                new DigTarget(proper.solution(), addable, recipe.clues().randomAim(random));
        if (tools.fitter.fit(target, proper.puzzle(), false, random)
                instanceof DifficultyFitter.Fit.Made(Grid fitted)) {
            made = tools.verifier.verify(number, target, fitted).orElse(null);
        }
    }
}
