package dev.ninefold.messaging.worker;

import dev.ninefold.jobs.Request;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/** What a worker counts for {@code /q/metrics}. */
final class WorkerMetrics {
    private final MeterRegistry registry;
    final AtomicInteger running = new AtomicInteger();
    final Counter deadLetters;

    WorkerMetrics(MeterRegistry registry) {
        this.registry = registry;
        registry.gauge("ninefold.chunks.running", running);
        deadLetters = registry.counter("ninefold.dead.letters");
    }

    void chunkDone(Request request, PackedResults results, Duration time) {
        String operation = request.operation().toString();
        registry.counter("ninefold.puzzles", "operation", operation).increment((double) results.puzzles());
        registry.timer("ninefold.chunk", "operation", operation).record(time);
    }
}
