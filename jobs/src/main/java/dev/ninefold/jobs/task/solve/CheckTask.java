package dev.ninefold.jobs.task.solve;

import dev.ninefold.check.Checker;
import dev.ninefold.check.Diagnosis;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.OperationDefinition;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Solver;
import java.util.List;
import java.util.function.Consumer;

/** Says whether each puzzle is proper and, if it is not, how to mend it. */
public record CheckTask(long maxSteps) implements PuzzleTask {
    private static final Option<String> ANSWER = new Option<>(
            "answer",
            "FIELD",
            "Mark this field of each record against the solution, and give the accuracy.",
            text -> text);

    /** The operation {@code check}. */
    public static final class Definition implements OperationDefinition {
        @Override
        public String summary() {
            return "Say whether puzzles are proper and, if not, how to mend them.";
        }

        @Override
        public List<String> examples() {
            return List.of(
                    "ninefold check draft.txt",
                    "ninefold check puzzles.txt --format jsonl",
                    "ninefold check --answer prediction answers.jsonl -o marked.jsonl");
        }

        @Override
        public List<Option<?>> options() {
            return List.of(ANSWER);
        }

        @Override
        public Task task(Options options) {
            long maxSteps = options.get(WorkOptions.MAX_STEPS).orElse(Solver.DEFAULT_MAX_STEPS);
            return options.get(ANSWER)
                    .<Task>map(field -> new AnswerCheckTask(field, maxSteps))
                    .orElse(new CheckTask(maxSteps));
        }
    }

    @Override
    public Report report() {
        return Report.CHECK;
    }

    @Override
    public int classicCost() {
        return 32;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        Checker checker = new Checker(new Budget(maxSteps, cancellation));
        CommonResults.forEachPuzzle(
                entries, sink, (entry, puzzle) -> sink.accept(result(entry, puzzle, checker.check(puzzle))));
    }

    private Result result(Entry entry, Grid puzzle, Diagnosis diagnosis) {
        Fields fields = new CheckFields(puzzle, entry.notes().symbols()).of(diagnosis);
        // Unlike other tasks, this one has more to say about a clash than its error does.
        String error = CommonResults.of(entry, puzzle, diagnosis.status(), maxSteps, null, fields)
                .error();
        return new Result(entry, diagnosis.status(), error, null, fields);
    }
}
