package dev.ninefold.jobs.task.rewrite;

import dev.ninefold.formats.read.PuzzleReader;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grade.Grade;
import dev.ninefold.grade.Grader;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.OutputOptions;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.OperationDefinition;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.jobs.task.grade.GradeFields;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Passes puzzles on to be written in another format. It solves and grades only for what is wanted and not at hand.
 *
 * @param gradeFields those that the output is sorted or divided by
 */
public record RenderTask(boolean solutions, List<String> gradeFields, long maxSteps) implements PuzzleTask {
    /** The operation {@code render}. */
    public static final class Definition implements OperationDefinition {
        @Override
        public String summary() {
            return "Write puzzles in another format, from text grids to a printable book.";
        }

        @Override
        public List<String> examples() {
            return List.of(
                    "ninefold render puzzles.txt --format pretty --legend",
                    "ninefold render easy.jsonl hard.jsonl --title 'Winter Sudoku' --solutions -o book.pdf",
                    "ninefold render puzzles.txt -o pictures/");
        }

        @Override
        public Task task(Options options) {
            return new RenderTask(
                    OutputOptions.wantsSolutions(options),
                    OutputOptions.gradeFields(options),
                    options.get(WorkOptions.MAX_STEPS).orElse(Solver.DEFAULT_MAX_STEPS));
        }
    }

    @Override
    public Report report() {
        return Report.PUZZLE;
    }

    @Override
    public boolean needsWorker() {
        return solutions || !gradeFields.isEmpty();
    }

    @Override
    public int classicCost() {
        return gradeFields.isEmpty() ? 1 : 64;
    }

    @Override
    public int cost(Layout layout) {
        return needsWorker() ? PuzzleTask.super.cost(layout) : Math.ceilDiv(layout.cellCount(), 81);
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        Solver solver = new Solver(new Budget(maxSteps, cancellation));
        Grader grader = gradeFields.isEmpty() ? null : new Grader(new Budget(Grader.DEFAULT_MAX_STEPS, cancellation));
        CommonResults.forEachPuzzle(entries, sink, (entry, puzzle) -> {
            Result result = render(entry, puzzle, solver);
            boolean lacksGrade = gradeFields.stream()
                    .anyMatch(name -> PuzzleReader.carriedText(entry, name).isEmpty());
            sink.accept(
                    grader != null && lacksGrade && grader.grade(puzzle) instanceof Grade.Rated grade
                            ? new Result(
                                    entry,
                                    result.status(),
                                    result.error(),
                                    result.answer(),
                                    GradeFields.of(puzzle, grade))
                            : result);
        });
    }

    private Result render(Entry entry, Grid puzzle, Solver solver) {
        if (puzzle.firstFault(entry.notes().symbols()).isPresent()) {
            return CommonResults.of(entry, puzzle, Status.INVALID, maxSteps, null, Fields.NONE);
        }
        Optional<Grid> carried = solutions ? PuzzleReader.carriedSolution(entry) : Optional.empty();
        if (!solutions || carried.isPresent()) {
            return new Result(entry, null, null, carried.orElse(null), Fields.NONE);
        }
        Outcome outcome = solver.solve(puzzle);
        Grid solution = outcome.solution().orElse(null);
        return outcome.status() == Status.UNIQUE
                ? new Result(entry, null, null, solution, Fields.NONE)
                : CommonResults.of(entry, puzzle, outcome.status(), maxSteps, solution, Fields.NONE);
    }
}
