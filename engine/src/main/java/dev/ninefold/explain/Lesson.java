package dev.ninefold.explain;

import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.solve.Status;
import java.util.List;
import java.util.Optional;

/**
 * What a {@link Teacher} has to say about a game.
 *
 * @param status the puzzle's, or {@link Status#LIMIT} if the teacher gave up
 * @param obstacle why it gave up
 * @param start the digits and candidates that the steps start from, with the mistakes put right; absent if there is no
 *     solution to work towards
 * @param mistakes under any status; without a solution to go by, only the entries that clash
 */
public record Lesson(
        Status status, Optional<Obstacle> obstacle, Optional<Grid> start, List<Mistake> mistakes, List<Advice> steps) {
    public Lesson {
        mistakes = List.copyOf(mistakes);
        steps = List.copyOf(steps);
    }

    /** What can stand in the way of a lesson. */
    public enum Obstacle {
        /** The budget ran out. */
        BUDGET,
        /** No technique finds a step. */
        NO_TECHNIQUE,
        /** The steps were found, but with their words they would take more than {@link Reasoner#MAX_BYTES}. */
        LENGTH,
        /** The search, with the steps that it has found, needs more than {@link Reasoner#MAX_BYTES}. */
        MEMORY
    }

    static Lesson gaveUp(Obstacle obstacle, List<Mistake> mistakes) {
        return new Lesson(Status.LIMIT, Optional.of(obstacle), Optional.empty(), mistakes, List.of());
    }

    /** The steps without their digits. */
    public List<Cue> walkthrough() {
        return steps.stream().map(Advice::cue).toList();
    }
}
