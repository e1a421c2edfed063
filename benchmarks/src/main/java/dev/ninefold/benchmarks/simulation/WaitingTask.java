package dev.ninefold.benchmarks.simulation;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Report;
import dev.ninefold.formats.record.Result;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.solve.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** Stands for a real task. It waits for as long as that would compute, and yields copies of one of its results. */
record WaitingTask(Result sample, long nanosPerPuzzle) implements Task {
    private static final long SLICE_NANOS = 100_000_000;
    private static final int WARM_UPS = 4;

    /** Times the real task on a chunk, warm. */
    static WaitingTask like(Task real, Chunk chunk) {
        List<Result> results = new ArrayList<>();
        long nanos = Long.MAX_VALUE;
        for (int run = 0; run <= WARM_UPS; run++) {
            results.clear();
            long start = System.nanoTime();
            real.run(chunk, Cancellation.NEVER, results::add);
            nanos = Math.min(nanos, System.nanoTime() - start);
        }
        return new WaitingTask(results.getFirst(), nanos / chunk.size());
    }

    WaitingTask slower(int times) {
        return new WaitingTask(sample, times * nanosPerPuzzle);
    }

    @Override
    public Report report() {
        throw new UnsupportedOperationException("a worker writes no report");
    }

    /** Making the results counts as part of the wait, as it is part of the real task's time. */
    @Override
    public void run(Chunk chunk, Cancellation cancellation, Consumer<Result> sink) {
        long start = System.nanoTime();
        long first = chunk instanceof Chunk.Puzzles(List<Entry> entries)
                ? entries.getFirst().index()
                : ((Chunk.Range) chunk).first();
        Entry model = sample.entry();
        for (long i = 0; i < chunk.size(); i++) {
            Entry entry = new Entry(first + i, model.line(), model.content(), model.notes());
            sink.accept(new Result(entry, sample.status(), sample.error(), sample.answer(), sample.fields()));
        }
        long left = chunk.size() * nanosPerPuzzle - (System.nanoTime() - start);
        while (left > 0) {
            // This call may wait for a turn, which does not count as work.
            cancellation.throwIfCancelled();
            long before = System.nanoTime();
            LockSupport.parkNanos(Math.min(left, SLICE_NANOS));
            left -= System.nanoTime() - before;
        }
    }
}
