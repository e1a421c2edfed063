package dev.ninefold.jobs.task;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Count;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.List;
import java.util.function.Consumer;

/** Counts each puzzle's solutions, up to a limit. */
public record CountTask(long limit, long maxSteps) implements PuzzleTask {
    private static final long DEFAULT_LIMIT = 1_000_000;

    public static final Option<Long> LIMIT =
            Option.number("limit", 0, Long.MAX_VALUE, "Stop counting at N (default 1000000; 0 for no limit).");

    public static Task of(Options options) {
        long asked = options.get(LIMIT).orElse(DEFAULT_LIMIT);
        long limit = asked == 0 ? Long.MAX_VALUE : asked;
        // Each solution costs a guess or so, and the default budget must not cut short a count that was asked for.
        long byDefault = Solver.DEFAULT_MAX_STEPS + 100 * Math.min(limit, Long.MAX_VALUE / 200);
        return new CountTask(limit, options.get(WorkOptions.MAX_STEPS).orElse(byDefault));
    }

    @Override
    public Report report() {
        return Report.COUNT;
    }

    @Override
    public int classicCost() {
        return Math.clamp(limit / 16_384, 4, Chunk.FULL_COST);
    }

    @Override
    public boolean isProper(Status status) {
        return status != Status.INVALID && status != Status.LIMIT;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        Solver solver = new Solver(new Budget(maxSteps, cancellation));
        Verdicts.forEachPuzzle(entries, sink, (entry, puzzle) -> {
            Count count = solver.count(puzzle, limit);
            Fields fields = Fields.builder()
                    .put("count", count.solutions())
                    .put("exact", count.exact())
                    .build();
            sink.accept(Verdicts.of(entry, puzzle, count.status(), maxSteps, null, fields));
        });
    }
}
