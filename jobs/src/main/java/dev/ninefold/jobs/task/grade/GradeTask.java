package dev.ninefold.jobs.task.grade;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.grade.Grade;
import dev.ninefold.grade.Grader;
import dev.ninefold.grade.Ratings;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.OperationDefinition;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.logic.Rating;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Status;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Rates each puzzle.
 *
 * @param ratingsOnly whether the other fields may be left out
 */
public record GradeTask(long maxSteps, boolean ratingsOnly) implements PuzzleTask {
    /** Beyond this, finding the hardest steps takes nearly all of the time. */
    private static final Rating WORTH_A_SHORTCUT = Technique.DYNAMIC_FORCING_CHAIN_PLUS.baseRating();

    /** The operation {@code grade}. */
    public static final class Definition implements OperationDefinition {
        @Override
        public String summary() {
            return "Rate puzzles on the Sudoku Explainer scale, or on one like it under variant rules.";
        }

        @Override
        public List<String> examples() {
            return List.of("ninefold grade puzzles.txt", "ninefold grade data-set.csv -o graded.csv");
        }

        @Override
        public Task task(Options options) {
            return new GradeTask(options.get(WorkOptions.MAX_STEPS).orElse(Grader.DEFAULT_MAX_STEPS), false);
        }
    }

    @Override
    public Report report() {
        return Report.GRADE;
    }

    /** With a small budget, the work that is left out could be what makes a puzzle {@code limit}. */
    @Override
    public Task shownOnlyAs(Format format) {
        return new GradeTask(maxSteps, format == Format.LINE && maxSteps >= Grader.DEFAULT_MAX_STEPS);
    }

    @Override
    public int classicCost() {
        return 32;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        Grader grader = new Grader(new Budget(maxSteps, cancellation));
        CommonResults.forEachPuzzle(entries, sink, (entry, puzzle) -> {
            Optional<Ratings> ratings = ratingsOnly && puzzle.layout().isClassic()
                    ? grader.rate(puzzle, WORTH_A_SHORTCUT)
                    : Optional.empty();
            sink.accept(
                    ratings.isPresent()
                            ? new Result(
                                    entry,
                                    Status.UNIQUE,
                                    null,
                                    null,
                                    GradeFields.of(ratings.get()).build())
                            : result(entry, puzzle, grader.grade(puzzle)));
        });
    }

    private Result result(Entry entry, Grid puzzle, Grade grade) {
        return switch (grade) {
            case Grade.Rated rated -> new Result(entry, rated.status(), null, null, GradeFields.of(puzzle, rated));
            case Grade.BeyondTechniques _ ->
                Result.gaveUp(entry, "the solution is unique, but no technique of the scale reaches it");
            case Grade.BeyondMemory _ -> CommonResults.outOfMemory(entry);
            case Grade.Improper _, Grade.BeyondBudget _ ->
                CommonResults.of(entry, puzzle, grade.status(), maxSteps, null, Fields.NONE);
        };
    }
}
