package dev.ninefold.jobs.task.solve;

import dev.ninefold.formats.read.PuzzleReader;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.record.Value;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Marks the answer that came with each puzzle in a field. Of several solutions, any is correct. */
public record AnswerCheckTask(String field, long maxSteps) implements PuzzleTask {

    /** The {@code fault} of a record without the field. */
    public static final String MISSING = "missing";

    @Override
    public Report report() {
        return Report.MARKING;
    }

    @Override
    public int classicCost() {
        return 2;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        Solver solver = new Solver(new Budget(maxSteps, cancellation));
        CommonResults.forEachPuzzle(entries, sink, (entry, puzzle) -> {
            Outcome outcome = solver.solve(puzzle);
            Fields marks = outcome.solution()
                    .map(solution -> mark(entry, puzzle, solution))
                    .orElse(Fields.NONE);
            sink.accept(CommonResults.of(entry, puzzle, outcome.status(), maxSteps, null, marks));
        });
    }

    private Fields mark(Entry entry, Grid puzzle, Grid solution) {
        Optional<Value> written = answerOf(entry.notes().carried());
        Grid answer =
                written.flatMap(value -> PuzzleReader.gridIn(value, entry)).orElse(null);
        String fault = written.isEmpty() ? MISSING : answer == null ? "malformed" : faultOf(answer, puzzle);
        int blanks = puzzle.layout().cellCount() - puzzle.clues();
        long right = answer == null
                ? 0
                : IntStream.range(0, puzzle.layout().cellCount())
                        .filter(cell -> puzzle.digit(cell) == 0 && answer.digit(cell) == solution.digit(cell))
                        .count();
        Fields.Builder fields = Fields.builder()
                .put("correct", fault == null)
                .put("cells_right", fault == null ? blanks : right)
                .put("blanks", blanks);
        return (fault == null ? fields : fields.put("fault", fault)).build();
    }

    private Optional<Value> answerOf(Fields carried) {
        return carried.get(field)
                .or(() -> carried.values().entrySet().stream()
                        .filter(each -> each.getKey().strip().equalsIgnoreCase(field))
                        .map(Map.Entry::getValue)
                        .findFirst());
    }

    private static @Nullable String faultOf(Grid answer, Grid puzzle) {
        int cells = puzzle.layout().cellCount();
        if (IntStream.range(0, cells)
                .anyMatch(cell -> puzzle.digit(cell) != 0 && answer.digit(cell) != puzzle.digit(cell))) {
            return "changed-given";
        } else if (answer.clues() < cells) {
            return "unfinished";
        }
        boolean keepsMarks =
                IntStream.range(0, cells).allMatch(cell -> (puzzle.allowed(cell) & answer.allowed(cell)) != 0);
        return keepsMarks && answer.clashes().isEmpty() && answer.brokenRules().isEmpty() ? null : "digits";
    }
}
