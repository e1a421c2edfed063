package dev.ninefold.generate.internal.rules;

import dev.ninefold.generate.internal.setter.Draft;
import dev.ninefold.grade.Level;
import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Move;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.Optional;

/**
 * Solves drafts by the steps that an order allows. It does not take a draft to have one solution, so no step assumes
 * it, and a draft that it finishes is proved to have one.
 */
final class DraftJudge {
    /** The steps of one rating. A draft that needs more counts as too hard. */
    private static final long REASONING_STEPS = 20_000_000;

    /** The guesses of one search for a second solution. */
    private static final int GUESSES = 20_000;

    private static final int STEPS_OF_AN_EASY_DRAFT = 25_000;
    private static final int GUESSES_OF_AN_EASY_DRAFT = 20;

    /** Above this, a rating that fails takes far longer than a search for a second solution. */
    static final Rating QUICK = Level.DIFFICULT.highest();

    /**
     * How far the steps got.
     *
     * @param hardest the hardest of those that were taken
     * @param distance the candidates that are left
     */
    record Progress(Position position, Rating hardest, int distance) {
        boolean isSolved() {
            return position.blanks() == 0;
        }
    }

    private final Reasoner reasoner;
    private final Solver solver;
    private long work;

    DraftJudge(Cancellation cancellation) {
        reasoner = new Reasoner(Order.TEACHING, new Budget(REASONING_STEPS, cancellation));
        solver = new Solver(new Budget(GUESSES, cancellation));
    }

    /** Its work so far. An easy draft counts for about 1, and a hard one for as much more as it takes. */
    long work() {
        return work;
    }

    Progress solve(Grid puzzle, Rating cap) {
        Progress quick = goOn(new Progress(Position.of(puzzle), new Rating(0), 0), cap.isAbove(QUICK) ? QUICK : cap);
        return quick.isSolved()
                        || !cap.isAbove(QUICK)
                        || status(quick.position().toGrid()) != Status.UNIQUE
                ? quick
                : goOn(quick, cap);
    }

    /** Takes further steps in the same position. */
    Progress goOn(Progress from, Rating cap) {
        reasoner.renewBudget();
        Position position = from.position();
        Rating hardest = from.hardest();
        while (position.blanks() > 0) {
            Move move = reasoner.advance(position, cap).orElse(null);
            if (move == null) {
                break;
            }
            hardest = move.rating().isAbove(hardest) ? move.rating() : hardest;
        }
        work += 1 + reasoner.stepsUsed() / STEPS_OF_AN_EASY_DRAFT;
        return new Progress(position, hardest, position.candidateCount());
    }

    /** A draft with its rating, if the steps up to a cap solve its puzzle. */
    Optional<JudgedDraft> solved(Draft draft, Grid puzzle, Rating cap) {
        Progress progress = solve(puzzle, cap);
        return progress.isSolved()
                ? Optional.of(new JudgedDraft(draft, progress.hardest().tenths()))
                : Optional.empty();
    }

    /** By search, however hard the puzzle is: {@link Status#LIMIT} if that takes long. */
    Status status(Grid puzzle) {
        Status status = solver.count(puzzle, 2).status();
        work += status == Status.LIMIT ? GUESSES / GUESSES_OF_AN_EASY_DRAFT : 2;
        return status;
    }
}
