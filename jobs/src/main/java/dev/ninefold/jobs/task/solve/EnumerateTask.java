package dev.ninefold.jobs.task.solve;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.option.Option;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.solve.Budget;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Streams each puzzle's solutions, a record each, up to a limit. A search that gives up ends with a record that says
 * so.
 */
record EnumerateTask(long limit, long maxSteps) implements PuzzleTask {
    static final Option<Boolean> ALL = Option.flag("all", "List every solution, always in the same order.");

    static final Option<Long> LIMIT = Option.number(
            "limit", 0, Long.MAX_VALUE, "With --all, stop at N solutions of each puzzle. A server needs this.");

    static Task of(Options options) {
        long asked = options.get(LIMIT).orElse(0L);
        long limit = asked == 0 ? Long.MAX_VALUE : asked;
        return new EnumerateTask(limit, options.get(WorkOptions.MAX_STEPS).orElse(CountTask.defaultMaxSteps(limit)));
    }

    @Override
    public Report report() {
        return Report.SOLUTION;
    }

    @Override
    public int classicCost() {
        return Math.clamp(limit, 4, 64);
    }

    @Override
    public long mostRecordsEach() {
        return limit;
    }

    @Override
    public void run(List<Entry> entries, Cancellation cancellation, Consumer<Result> sink) {
        Solver solver = new Solver(new Budget(maxSteps, cancellation));
        CommonResults.forEachPuzzle(entries, sink, (entry, puzzle) -> {
            Listing listing = new Listing(entry, sink);
            Status status = solver.enumerate(puzzle, limit, listing).status();
            if (status == Status.UNIQUE || status == Status.MULTIPLE) {
                listing.releaseFirst(status);
            } else {
                sink.accept(CommonResults.of(entry, puzzle, status, maxSteps, null, Fields.NONE));
            }
        });
    }

    /** Holds the first solution back until the puzzle's status is known. */
    private static final class Listing implements Consumer<Grid> {
        private final Entry entry;
        private final Consumer<Result> sink;
        private @Nullable Grid first;
        private long found;

        Listing(Entry entry, Consumer<Result> sink) {
            this.entry = entry;
            this.sink = sink;
        }

        @Override
        public void accept(Grid solution) {
            if (++found == 1) {
                first = solution;
            } else {
                releaseFirst(Status.MULTIPLE);
                send(solution, found, Status.MULTIPLE);
            }
        }

        void releaseFirst(Status status) {
            if (first != null) {
                send(first, 1, status);
                first = null;
            }
        }

        private void send(Grid solution, long ordinal, Status status) {
            Fields fields = Fields.builder().put("ordinal", ordinal).build();
            sink.accept(new Result(entry, status, null, solution, fields));
        }
    }
}
