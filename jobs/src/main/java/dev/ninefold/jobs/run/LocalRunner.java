package dev.ninefold.jobs.run;

import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Runs a job on this machine's threads. One thread reads, a pool computes, and the caller writes the results in input
 * order. Every queue between them is bounded, so memory does not depend on the size of the job.
 */
public final class LocalRunner {
    private static final int BATCH = 1024;

    /** Slow results do not wait for a full batch, so that they show, and are kept if the run is stopped. */
    private static final long LONGEST_BATCH_NANOS = 200_000_000;

    /** Room for a full chunk's results and its end, so that a worker that is ahead can go on to the next. */
    private static final int BATCHES = Chunk.FULL_COST / BATCH + 2;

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
        int window = Math.clamp(Runtime.getRuntime().maxMemory() / HEAP_PER_CHUNK, 1, WINDOW * threads);
        ExecutorService pool = Executors.newFixedThreadPool(
                threads, Thread.ofPlatform().daemon().name("worker-", 1).factory());
        ResultQueue<ResultQueue<List<Result>>> chunks = new ResultQueue<>(window);
        Thread reader = Thread.ofPlatform()
                .daemon()
                .name("reader")
                .start(() -> chunks.produce(() -> source.forEach(whole -> {
                    for (Chunk chunk : split(task, whole)) {
                        ResultQueue<List<Result>> results = new ResultQueue<>(BATCHES);
                        chunks.put(results);
                        pool.execute(() -> results.produce(() -> compute(task, chunk, results)));
                    }
                })));
        ResultWriter merge = new SubtotalMerger(writer);
        try {
            for (var results = chunks.take(writer); results != null; results = chunks.take(writer)) {
                for (var batch = results.take(writer); batch != null; batch = results.take(writer)) {
                    for (Result result : batch) {
                        merge.write(result);
                        if (task.shortfall(result).isPresent()) {
                            return;
                        }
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

    private static void compute(Task task, Chunk chunk, ResultQueue<List<Result>> results) {
        Batcher batcher = new Batcher(results);
        try {
            task.run(chunk, Thread.currentThread()::isInterrupted, batcher);
        } finally {
            batcher.flush();
        }
    }

    private static final class Batcher implements Consumer<Result> {
        private final ResultQueue<List<Result>> results;
        private List<Result> batch = new ArrayList<>();
        private long begun = System.nanoTime();

        Batcher(ResultQueue<List<Result>> results) {
            this.results = results;
        }

        @Override
        public void accept(Result result) {
            batch.add(result);
            if (batch.size() == BATCH || System.nanoTime() - begun > LONGEST_BATCH_NANOS) {
                flush();
            }
        }

        void flush() {
            if (!batch.isEmpty()) {
                results.put(batch);
                batch = new ArrayList<>();
                begun = System.nanoTime();
            }
        }
    }
}
