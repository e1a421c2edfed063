package dev.ninefold.grade;

import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Move;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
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

/**
 * Rates puzzles on the Sudoku Explainer scale, by always taking the easiest step. The {@link Budget} applies to each
 * puzzle, once to the {@link Solver}'s proof of uniqueness and once to the {@link Reasoner}'s search for steps.
 *
 * <p>A grader keeps working memory between calls, so each thread needs its own.
 */
public final class Grader {
    /** The version of the ratings. It changes whenever the grade of some puzzle does. */
    public static final String SCALE = "se-1.2.1/1";

    /** Far above what the hardest known classic puzzles take. */
    public static final long DEFAULT_MAX_STEPS = 10_000_000_000L;

    /**
     * Up to here, what spoils a pattern leaves an easier one with the same effect, so the order of equal steps cannot
     * change the rating.
     */
    private static final Rating IN_ANY_ORDER = Technique.XY_WING.baseRating();

    private static final List<Technique> TECHNIQUES = List.of(Technique.values());

    private final Solver solver;
    private final Reasoner reasoner;

    public Grader() {
        this(Budget.of(DEFAULT_MAX_STEPS));
    }

    public Grader(Budget budget) {
        solver = new Solver(budget);
        reasoner = new Reasoner(Order.SCALE, budget);
    }

    /** Grades any grid. Marks are part of the puzzle. */
    public Grade grade(Grid puzzle) {
        Status status = solver.solve(puzzle).status();
        if (status != Status.UNIQUE) {
            return status == Status.LIMIT ? new Grade.BeyondBudget() : new Grade.Improper(status);
        }
        Optional<Grade.Rated> rated = gradeProper(puzzle, Rating.MAX);
        if (rated.isPresent()) {
            return rated.get();
        }
        return reasoner.isExhausted() ? new Grade.BeyondBudget() : new Grade.BeyondTechniques();
    }

    /**
     * Grades a puzzle that the caller knows to have exactly one solution, and stops as soon as it proves harder than
     * {@code cap}.
     *
     * @return what {@link #grade} gives, if that is a rating of at most {@code cap}; otherwise empty
     */
    public Optional<Grade.Rated> gradeProper(Grid puzzle, Rating cap) {
        return follow(start(puzzle), cap);
    }

    /** The rating alone, under the terms of {@link #gradeProper}: the cheapest way to steer a search for puzzles. */
    public Optional<Rating> rateProper(Grid puzzle, Rating cap) {
        if (!hasCanonicalForm(puzzle)) {
            boolean beyond = cap.isAbove(IN_ANY_ORDER);
            Optional<Grade.Rated> easy = follow(Position.ofProper(puzzle), beyond ? IN_ANY_ORDER : cap);
            if (easy.isPresent() || !beyond) {
                return easy.map(Grade.Rated::rating);
            }
        }
        return gradeProper(puzzle, cap).map(Grade.Rated::rating);
    }

    /** A position from which equivalent puzzles take the same path. It may be an equivalent puzzle's. */
    static Position start(Grid puzzle) {
        return hasCanonicalForm(puzzle) ? Position.ofProper(Canonical.of(puzzle)) : Position.ofProperUnoriented(puzzle);
    }

    private static boolean hasCanonicalForm(Grid puzzle) {
        return Canonical.supports(puzzle.layout()) && !puzzle.hasMarks();
    }

    @SuppressWarnings("EnumOrdinal") // Only an index into an array that does not outlive the call.
    private Optional<Grade.Rated> follow(Position position, Rating cap) {
        reasoner.renewBudget();
        int blanks = position.blanks();
        Rating rating = new Rating(0);
        Rating pearl = rating;
        Rating diamond = rating;
        Technique hardest = null;
        int[] uses = new int[TECHNIQUES.size()];
        while (position.blanks() > 0) {
            boolean nonePlaced = position.blanks() == blanks;
            Move move = reasoner.advance(position, cap).orElse(null);
            if (move == null) {
                return Optional.empty();
            }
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
        Map<Technique, Integer> counts = new EnumMap<>(Technique.class);
        for (int i = 0; i < uses.length; i++) {
            if (uses[i] > 0) {
                counts.put(TECHNIQUES.get(i), uses[i]);
            }
        }
        return Optional.of(new Grade.Rated(rating, pearl, diamond, Optional.ofNullable(hardest), counts));
    }
}
