package dev.ninefold.grade;

import static dev.ninefold.logic.RatingBound.IN_ANY_ORDER;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.logic.Move;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.RatingBound;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.symmetry.Canonical;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Rates puzzles by always taking the easiest step: on the Sudoku Explainer scale or, if they have rules, on
 * {@linkplain #SCALE_UNDER_RULES one of their own}. The {@link Budget} applies to each
 * puzzle, once to the {@link Solver}'s proof of uniqueness, once to the {@link Reasoner}'s search for the steps of the
 * rating, and once to its search for those of the {@link Effort}.
 *
 * <p>A grader keeps working memory between calls, so each thread needs its own.
 */
public final class Grader {
    /** The version of the ratings. It changes whenever the grade of some puzzle does. */
    public static final String SCALE;

    /** The same for puzzles with rules, which Sudoku Explainer does not rate. */
    public static final String SCALE_UNDER_RULES;

    static {
        // Not constants, which a compiler would copy into programs that go on to run with later releases.
        SCALE = "se-1.2.1/1";
        SCALE_UNDER_RULES = "rules/2";
    }

    /** Far above what the hardest known classic puzzles take, yet spent in about a minute on the largest grids. */
    public static final long DEFAULT_MAX_STEPS = 3_000_000_000L;

    private static final List<Technique> TECHNIQUES = List.of(Technique.values());

    private final Solver solver;
    private final Map<Order, Reasoner> reasoners = new EnumMap<>(Order.class);
    private final Budget budget;
    private final SimulatedPlayer player;
    private final RatingBound bound;

    /** With a budget of {@link #DEFAULT_MAX_STEPS}. */
    public Grader() {
        this(Budget.of(DEFAULT_MAX_STEPS));
    }

    public Grader(Budget budget) {
        solver = new Solver(budget);
        this.budget = budget;
        player = new SimulatedPlayer(budget);
        bound = new RatingBound(budget.cancellation());
    }

    /** The scale that a layout's puzzles are rated on. */
    public static String scaleOf(Layout layout) {
        return layout.hasRules() ? SCALE_UNDER_RULES : SCALE;
    }

    private Reasoner reasonerFor(Layout layout) {
        return reasoners.computeIfAbsent(Order.ofRatings(layout), order -> new Reasoner(order, budget));
    }

    /** Grades any grid. Marks are part of the puzzle. */
    public Grade grade(Grid puzzle) {
        Status status = solver.solve(puzzle).status();
        if (status != Status.UNIQUE) {
            return status == Status.LIMIT ? new Grade.BeyondBudget() : new Grade.Improper(status);
        }
        return gradeWithin(puzzle, Rating.MAX);
    }

    /**
     * The three ratings of {@link #grade} in about half of its time, since the effort and the counts of techniques are
     * left out. It may give them where that would run out of budget.
     *
     * @return empty if the puzzle is harder than {@code cap} or has no rating; {@link #grade} says why
     */
    public Optional<Ratings> rate(Grid puzzle, Rating cap) {
        if (solver.solve(puzzle).status() != Status.UNIQUE) {
            return Optional.empty();
        }
        return follow(start(puzzle), cap, false).map(path -> new Ratings(path.rating, path.pearl, path.diamond));
    }

    /**
     * Grades a puzzle that the caller knows to have exactly one solution, and stops as soon as it proves harder than
     * {@code cap}.
     *
     * @return what {@link #grade} gives, if that is a rating of at most {@code cap}; otherwise empty
     */
    public Optional<Grade.Rated> gradeProper(Grid puzzle, Rating cap) {
        return gradeWithin(puzzle, cap) instanceof Grade.Rated rated ? Optional.of(rated) : Optional.empty();
    }

    /** The rating alone, under the terms of {@link #gradeProper}: the cheapest way to steer a search for puzzles. */
    public Optional<Rating> rateProper(Grid puzzle, Rating cap) {
        if (!hasCanonicalForm(puzzle) && !puzzle.layout().hasRules()) {
            boolean beyond = cap.isAbove(IN_ANY_ORDER);
            Optional<Path> easy = follow(Position.ofProper(puzzle), beyond ? IN_ANY_ORDER : cap, false);
            if (easy.isPresent() || !beyond) {
                return easy.map(path -> path.rating);
            }
        }
        return follow(start(puzzle), cap, false).map(path -> path.rating);
    }

    /** Whether {@link #rateProper} gives a rating. That is often known much sooner than the rating is. */
    public boolean isRatedAtMost(Grid puzzle, Rating cap) {
        return bound.finishes(Position.ofProper(puzzle), cap)
                || rateProper(puzzle, cap).isPresent();
    }

    private Grade gradeWithin(Grid puzzle, Rating cap) {
        Position start = start(puzzle);
        Path path = follow(start.copy(), cap, true).orElse(null);
        Reasoner reasoner = reasonerFor(puzzle.layout());
        if (path == null && reasoner.isOutOfMemory()) {
            return new Grade.BeyondMemory();
        } else if (path == null) {
            return reasoner.isExhausted() ? new Grade.BeyondBudget() : new Grade.BeyondTechniques();
        }
        return player.solve(start, path.hardSteps).<Grade>map(path::grade).orElseGet(Grade.BeyondBudget::new);
    }

    /** A position from which equivalent puzzles take the same path. It may be an equivalent puzzle's. */
    static Position start(Grid puzzle) {
        return hasCanonicalForm(puzzle) ? Position.ofProper(Canonical.of(puzzle)) : Position.ofProperUnoriented(puzzle);
    }

    private static boolean hasCanonicalForm(Grid puzzle) {
        return Canonical.supports(puzzle.layout()) && !puzzle.hasMarks();
    }

    /**
     * Takes the easiest step until the position is solved; empty if it proves harder than {@code cap}.
     *
     * @param whole false to stop as soon as the three ratings are certain
     */
    private Optional<Path> follow(Position position, Rating cap, boolean whole) {
        Reasoner reasoner = reasonerFor(position.layout());
        reasoner.renewBudget();
        Path path = new Path();
        int blanks = position.blanks();
        while (position.blanks() > 0) {
            boolean nonePlaced = position.blanks() == blanks;
            boolean everyStep = whole || nonePlaced || position.layout().hasRules();
            Move move = (everyStep ? reasoner.advance(position, cap) : reasoner.advance(position, path.rating, cap))
                    .orElse(null);
            if (move == null) {
                return position.blanks() == 0 ? Optional.of(path) : Optional.empty();
            }
            boolean rises = move.rating().isAbove(path.rating);
            path.add(move, nonePlaced);
            if (whole && move.rating().isAbove(IN_ANY_ORDER)) {
                path.hardSteps.add(move.rating(), position);
            } else if (!whole
                    && rises
                    && !nonePlaced
                    && move.rating().isAbove(IN_ANY_ORDER)
                    && bound.finishes(position.copy(), path.rating)) {
                break;
            }
        }
        if (whole) {
            path.hardSteps.add(path.rating, position);
        }
        return Optional.of(path);
    }

    /** What a grade needs to know of the steps so far. */
    @SuppressWarnings("EnumOrdinal") // Only an index into an array that does not outlive the grading.
    private static final class Path {
        final HardSteps hardSteps = new HardSteps();
        Rating rating = new Rating(0);
        private Rating pearl = rating;
        private Rating diamond = rating;
        private @Nullable Technique hardest;
        private final int[] uses = new int[TECHNIQUES.size()];

        void add(Move move, boolean nonePlaced) {
            if (hardest == null) {
                diamond = move.rating();
            }
            if (move.rating().isAbove(rating)) {
                rating = move.rating();
                hardest = move.technique();
            }
            if (nonePlaced) {
                pearl = rating;
            }
            uses[move.technique().ordinal()]++;
        }

        Grade.Rated grade(Effort effort) {
            Map<Technique, Integer> counts = new EnumMap<>(Technique.class);
            for (int i = 0; i < uses.length; i++) {
                if (uses[i] > 0) {
                    counts.put(TECHNIQUES.get(i), uses[i]);
                }
            }
            return new Grade.Rated(rating, pearl, diamond, Optional.ofNullable(hardest), counts, effort);
        }
    }
}
