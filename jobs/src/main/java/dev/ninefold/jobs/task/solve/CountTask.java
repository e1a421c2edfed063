package dev.ninefold.jobs.task.solve;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.Format;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.CountRecords;
import dev.ninefold.jobs.task.OperationDefinition;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Subtotal;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Count;
import dev.ninefold.solve.Outcome;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;

/**
 * Counts each puzzle's solutions, up to a limit. A long count is always the total of its parts, whether one chunk runs
 * them all or each is a chunk of its own, so the answer cannot depend on which was done.
 */
public record CountTask(long limit, long maxSteps) implements PuzzleTask {
    static final Option<Long> LIMIT =
            Option.number("limit", 0, Long.MAX_VALUE, "Stop counting at N (default 1000000; 0 for no limit).");

    private static final long DEFAULT_LIMIT = 1_000_000;

    /** The operation {@code count}. With {@code --estimate} its task is an {@link EstimateTask}. */
    public static final class Definition implements OperationDefinition {
        @Override
        public String summary() {
            return "Count the solutions of puzzles.";
        }

        @Override
        public List<String> examples() {
            return List.of(
                    "ninefold count puzzles.txt",
                    "ninefold count --limit 0 puzzles.txt",
                    "ninefold count --estimate --seed 1 sparse.txt");
        }

        @Override
        public List<Option<?>> options() {
            return List.of(LIMIT, EstimateTask.ESTIMATE);
        }

        @Override
        public Options settle(Options options, Format format) {
            return options.isOn(EstimateTask.ESTIMATE) ? WorkOptions.withSeed(options) : options;
        }

        @Override
        public Task task(Options options) {
            if (options.isOn(EstimateTask.ESTIMATE)) {
                return EstimateTask.of(options);
            }
            long asked = options.get(LIMIT).orElse(DEFAULT_LIMIT);
            long limit = asked == 0 ? Long.MAX_VALUE : asked;
            return new CountTask(limit, options.get(WorkOptions.MAX_STEPS).orElse(defaultMaxSteps(limit)));
        }
    }

    /** The default budget grows with the limit, since each solution can cost a guess or so. */
    static long defaultMaxSteps(long limit) {
        return Solver.DEFAULT_MAX_STEPS + 100 * Math.min(limit, Long.MAX_VALUE / 200);
    }

    @Override
    public Report report() {
        return Report.COUNT;
    }

    @Override
    public int classicCost() {
        return Math.clamp(limit / 16_384, 4, 64);
    }

    @Override
    public boolean isProper(Status status) {
        return status != Status.INVALID && status != Status.LIMIT;
    }

    @Override
    public boolean canSplit() {
        return limit > Solver.LARGEST_UNSPLIT_LIMIT;
    }

    @Override
    public int parts(Chunk.Splittable chunk, Cancellation cancellation) {
        return chunk.entry().content() instanceof Content.Puzzle puzzle
                ? new Solver(new Budget(maxSteps, cancellation)).parts(puzzle.givens(), limit)
                : 1;
    }

    @Override
    public void run(Chunk chunk, Cancellation cancellation, Consumer<Result> sink) {
        if (chunk instanceof Chunk.Part(Entry entry, int part, int parts)
                && entry.content() instanceof Content.Puzzle puzzle) {
            Solver solver = new Solver(new Budget(maxSteps, cancellation));
            sink.accept(subtotal(solver, puzzle.givens(), part, parts).toResult(entry));
        } else {
            PuzzleTask.super.run(chunk, cancellation, sink);
        }
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        Solver solver = new Solver(new Budget(maxSteps, cancellation));
        // Solving the puzzles as one batch settles all that have fewer than two solutions.
        Iterator<Outcome> outcomes =
                solver.solveEach(CommonResults.puzzles(entries)).iterator();
        CommonResults.forEachPuzzle(entries, sink, (entry, puzzle) -> {
            Status status = outcomes.next().status();
            Count count = status == Status.MULTIPLE
                    ? count(solver, puzzle)
                    : new Count(status, status == Status.UNIQUE ? 1 : 0, true);
            sink.accept(CountRecords.of(entry, puzzle, count, maxSteps));
        });
    }

    private Count count(Solver solver, Grid puzzle) {
        // A count that ends within the first few solutions is the same whole or split, so it need not be planned in
        // parts.
        Count first = solver.count(puzzle, canSplit() ? Solver.COUNTED_SINGLY : limit);
        if (first.exact() || first.status() == Status.LIMIT || !canSplit()) {
            return first;
        }
        int parts = solver.parts(puzzle, limit);
        List<Subtotal> subtotals = new ArrayList<>();
        // Parts that come after the limit is reached could not change the total.
        for (int part = 0;
                part < parts && (part == 0 || Subtotal.total(subtotals).solutions() < limit);
                part++) {
            subtotals.add(subtotal(solver, puzzle, part, parts));
        }
        return Subtotal.total(subtotals);
    }

    private Subtotal subtotal(Solver solver, Grid puzzle, int part, int parts) {
        Count count = solver.countPart(puzzle, limit, part, parts);
        return new Subtotal(part, parts, count.solutions(), count.status() == Status.LIMIT, limit, maxSteps);
    }
}
