package dev.ninefold.jobs.task.grade;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grade.Grade;
import dev.ninefold.grade.Grader;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.OperationDefinition;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import java.util.List;
import java.util.function.Consumer;

/** Rates each puzzle. */
public record GradeTask(long maxSteps) implements PuzzleTask {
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
            return new GradeTask(options.get(WorkOptions.MAX_STEPS).orElse(Grader.DEFAULT_MAX_STEPS));
        }
    }

    @Override
    public Report report() {
        return Report.GRADE;
    }

    @Override
    public int classicCost() {
        return 32;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        Grader grader = new Grader(new Budget(maxSteps, cancellation));
        CommonResults.forEachPuzzle(
                entries, sink, (entry, puzzle) -> sink.accept(result(entry, puzzle, grader.grade(puzzle))));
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
