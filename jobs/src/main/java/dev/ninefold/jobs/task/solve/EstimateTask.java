package dev.ninefold.jobs.task.solve;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.CountRecords;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Estimate;
import dev.ninefold.solve.Estimator;
import dev.ninefold.solve.Status;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Estimates each puzzle's number of solutions.
 *
 * @param maxSteps empty for the default of each puzzle's layout
 */
record EstimateTask(long seed, Optional<Long> maxSteps) implements PuzzleTask {
    static final Option<Boolean> ESTIMATE =
            Option.flag("estimate", "Estimate the count by random probes, with a 95 percent interval.");

    static Task of(Options options) {
        if (options.has(CountTask.LIMIT)) {
            throw new OptionException("--estimate has no --limit; --max-steps bounds its work");
        }
        return new EstimateTask(options.get(WorkOptions.SEED).orElse(0L), options.get(WorkOptions.MAX_STEPS));
    }

    @Override
    public Report report() {
        return Report.COUNT;
    }

    @Override
    public int classicCost() {
        return Chunk.FULL_COST / 32;
    }

    @Override
    public boolean isProper(Status status) {
        return status != Status.INVALID && status != Status.LIMIT;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        CommonResults.forEachPuzzle(entries, sink, (entry, puzzle) -> {
            long steps = maxSteps.orElse(Estimator.defaultMaxSteps(puzzle.layout()));
            Estimate estimate = new Estimator(new Budget(steps, cancellation)).estimate(puzzle, seed);
            sink.accept(CommonResults.of(entry, puzzle, estimate.status(), steps, null, fields(estimate)));
        });
    }

    private Fields fields(Estimate estimate) {
        Fields.Builder fields = Fields.builder();
        if (estimate.exact()) {
            fields.put("count", CountRecords.number(estimate.solutions()));
        }
        return fields.put("exact", estimate.exact())
                .put("estimate", CountRecords.number(estimate.solutions()))
                .put("low", CountRecords.number(estimate.low()))
                .put("high", CountRecords.number(estimate.high()))
                .put("seed", seed)
                .build();
    }
}
