package dev.ninefold.jobs.run;

import dev.ninefold.formats.record.BatchConsumer;
import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.solve.Cancellation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Gathers a chunk's results into batches, since handing each to another thread would cost more than computing it. */
final class ResultBatcher implements BatchConsumer<Result>, Cancellation {

    static final int BATCH = 1024;

    /** Slow results do not wait for a full batch, so that they show, and are kept if the run is stopped. */
    private static final long LONGEST_BATCH_NANOS = 200_000_000;

    /** Consecutive results, in the lists that the task gave them in. */
    record Batch(List<List<Result>> pieces) {

        /** Returns false after a result that ends the job. */
        boolean writeTo(ResultWriter writer, Task task) throws IOException {
            for (List<Result> piece : pieces) {
                if (piece instanceof PlainSolutions solutions) {
                    writer.writeAll(solutions);
                    continue;
                }
                for (Result result : piece) {
                    writer.write(result);
                    if (task.shortfall(result).isPresent()) {
                        return false;
                    }
                }
            }
            return true;
        }
    }

    private final Consumer<Batch> batches;
    private List<List<Result>> pieces = new ArrayList<>();
    private final Thread owner = Thread.currentThread();
    private int size;
    private long begun = System.nanoTime();

    private ResultBatcher(Consumer<Batch> batches) {
        this.batches = batches;
    }

    /** Runs a chunk until its end, or until this thread is interrupted. What was done before a fault is passed on. */
    static void run(Task task, Chunk chunk, Consumer<Batch> batches) {
        ResultBatcher batcher = new ResultBatcher(batches);
        try {
            task.run(chunk, batcher, batcher);
        } finally {
            batcher.flush();
        }
    }

    @Override
    public void accept(Result result) {
        acceptAll(List.of(result));
    }

    @Override
    public void acceptAll(List<Result> results) {
        pieces.add(results);
        size += results.size();
        if (size >= BATCH || System.nanoTime() - begun > LONGEST_BATCH_NANOS) {
            flush();
        }
    }

    @Override
    public boolean isCancelled() {
        return owner.isInterrupted();
    }

    private void flush() {
        if (size > 0) {
            Batch batch = new Batch(pieces);
            pieces = new ArrayList<>();
            size = 0;
            batches.accept(batch);
            begun = System.nanoTime();
        }
    }
}
