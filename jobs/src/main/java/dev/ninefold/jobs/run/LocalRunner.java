package dev.ninefold.jobs.run;

import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.jobs.run.ResultBatcher.Batch;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a job on this machine's threads. One thread reads, a pool computes, and the caller writes the results in input
 * order. Every queue between them is bounded, so memory does not depend on the size of the job. With one thread, the
 * caller does all three, so that the job takes one core.
 */
public final class LocalRunner {
    /** Room for a full chunk's results and its end, so that a worker that is ahead can go on to the next. */
    private static final int BATCHES = Chunk.FULL_COST / ResultBatcher.BATCH + 2;

    /** Chunks in flight for each thread. More hide a slow chunk better, and take more memory. */
    private static final int WINDOW = 3;

    /** A full chunk and its results take about 3 MB, and the heap needs as much again to work in. */
    private static final long HEAP_PER_CHUNK = 8 << 20;

    private final int threads;

    public LocalRunner(int threads) {
        this.threads = threads;
    }

    /** Writes every result but does not finish the writer. If the source fails, all before the fault is written. */
    public void run(Task task, ChunkSource source, ResultWriter writer) throws IOException {
        ResultWriter merge = new SubtotalMerger(writer);
        if (threads == 1) {
            runOnThisThread(task, source, merge);
        } else {
            runOnPool(task, source, merge);
        }
    }

    private static void runOnThisThread(Task task, ChunkSource source, ResultWriter writer) throws IOException {
        try {
            source.forEach(whole -> {
                for (Chunk chunk : split(task, whole)) {
                    ResultBatcher.run(task, chunk, batch -> show(batch, task, writer));
                }
            });
        } catch (StopException e) {
            if (e.getCause() instanceof IOException fault) {
                throw fault;
            }
        }
    }

    private static void show(Batch batch, Task task, ResultWriter writer) {
        try {
            boolean goesOn = batch.writeTo(writer, task);
            writer.flush();
            if (!goesOn) {
                throw new StopException(null);
            }
        } catch (IOException e) {
            throw new StopException(e);
        }
    }

    /** Stops the source, at the end of a job that fell short or for a fault of the writer. */
    private static final class StopException extends RuntimeException {
        private static final long serialVersionUID = 1;

        StopException(@Nullable IOException fault) {
            super(fault);
        }
    }

    private void runOnPool(Task task, ChunkSource source, ResultWriter writer) throws IOException {
        int window = Math.clamp(Runtime.getRuntime().maxMemory() / HEAP_PER_CHUNK, 1, WINDOW * threads);
        ExecutorService pool = Executors.newFixedThreadPool(
                threads, Thread.ofPlatform().daemon().name("worker-", 1).factory());
        ResultQueue<ResultQueue<Batch>> chunks = new ResultQueue<>(window);
        Thread reader = Thread.ofPlatform()
                .daemon()
                .name("reader")
                .start(() -> chunks.produce(() -> source.forEach(whole -> {
                    for (Chunk chunk : split(task, whole)) {
                        ResultQueue<Batch> results = new ResultQueue<>(BATCHES);
                        chunks.put(results);
                        pool.execute(() -> results.produce(() -> ResultBatcher.run(task, chunk, results::put)));
                    }
                })));

        try {
            for (var results = chunks.take(writer); results != null; results = chunks.take(writer)) {
                for (var batch = results.take(writer); batch != null; batch = results.take(writer)) {
                    if (!batch.writeTo(writer, task)) {
                        return;
                    }
                }
            }
        } finally {
            reader.interrupt();
            pool.shutdownNow();
        }
    }

    private static List<? extends Chunk> split(Task task, Chunk chunk) {
        if (!(chunk instanceof Chunk.Splittable puzzle)) {
            return List.of(chunk);
        }
        int parts = task.parts(puzzle, Thread.currentThread()::isInterrupted);
        return parts == 1
                ? List.of(chunk)
                : IntStream.range(0, parts)
                        .mapToObj(part -> new Chunk.Part(puzzle.entry(), part, parts))
                        .toList();
    }
}
