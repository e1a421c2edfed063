package dev.ninefold.gateway.dispatch;

import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.connection.TopicTailer;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.process.BackgroundLoop;
import dev.ninefold.messaging.protocol.WorkerReport;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Tracks which workers are alive, from their reports. Times are milliseconds on the clock of {@link #now}. */
@Singleton
public final class WorkerRegistry {
    private static final Duration CHECK_INTERVAL = Duration.ofSeconds(1);

    /**
     * A worker is dead after this long without a report, provided that Kafka was delivering reports for half of that
     * time.
     */
    private static final long DEAD_MILLIS = 6000;

    /** A dead worker's report stays this long, so that a new dispatcher can count the death too. */
    private static final long REMEMBERED_MILLIS = 120_000;

    /** Is told of each change to a worker. It is called under the registry's lock, so it must not block. */
    interface Watcher {
        void reported(String id, WorkerReport report, long reportedAt);

        void left(String id);

        void died(String id, WorkerReport last);
    }

    /** Where instructions for a worker go. */
    public record Address(String worker, int inbox) {}

    private record LastReport(WorkerReport report, long reportedAt, OptionalLong died) {}

    private final Publisher publisher;
    private final TopicTailer<WorkerReport> reports;
    private final Map<String, LastReport> workers = new HashMap<>();
    private final List<Watcher> watchers = new ArrayList<>();
    private long turn;
    private long lastProbe;
    private long currentSince;

    WorkerRegistry(KafkaConnection kafka, Publisher publisher, MeterRegistry meters) {
        this.publisher = publisher;
        reports = new TopicTailer<>(
                kafka, Topic.WORKERS, TopicTailer.Start.EARLIEST, WorkerReport.class, new TopicTailer.Listener<>() {
                    @Override
                    public void accept(String id, WorkerReport report, Instant written) {
                        onReport(id, report, written);
                    }

                    @Override
                    public void remove(String id) {
                        forget(id);
                    }
                });
        for (Service service : Service.values()) {
            Gauge.builder("ninefold.worker.threads", () -> threads(service))
                    .tag("service", service.toString())
                    .register(meters);
        }
    }

    static long now() {
        return System.nanoTime() / 1_000_000;
    }

    void start(@Observes StartupEvent event) {
        reports.start();
        BackgroundLoop.start("roster", CHECK_INTERVAL, this::lookForDeaths);
    }

    private synchronized void onReport(String id, WorkerReport report, Instant written) {
        // Other machines' clocks are trusted only for what was written before this gateway listened.
        long age = reports.hasCaughtUp()
                ? 0
                : Math.max(0, Duration.between(written, Instant.now()).toMillis());
        long reportedAt = now() - age;
        workers.put(id, new LastReport(report, reportedAt, OptionalLong.empty()));
        watchers.forEach(watcher -> watcher.reported(id, report, reportedAt));
    }

    private synchronized void forget(String id) {
        workers.remove(id);
        watchers.forEach(watcher -> watcher.left(id));
    }

    /**
     * A missing report may be the fault of Kafka or of this gateway, so silence counts only while this gateway has
     * proved that it is up to date with the topic.
     */
    private void lookForDeaths() {
        if (!isAnyoneSilent()) {
            return;
        }
        reports.catchUp();
        long now = now();
        currentSince = now - lastProbe > 2 * CHECK_INTERVAL.toMillis() ? now : currentSince;
        lastProbe = now;
        if (now - currentSince >= DEAD_MILLIS / 2) {
            declareDeaths(now).forEach(id -> publisher.remove(Topic.WORKERS, 0, id));
        }
    }

    private synchronized boolean isAnyoneSilent() {
        return workers.values().stream().anyMatch(worker -> now() - worker.reportedAt() > DEAD_MILLIS / 3);
    }

    /** Returns those that have been dead for long enough to be forgotten. */
    private synchronized List<String> declareDeaths(long now) {
        List<String> forgettable = new ArrayList<>();
        workers.replaceAll((id, worker) -> {
            if (worker.died().isEmpty() && now - worker.reportedAt() > DEAD_MILLIS) {
                watchers.forEach(watcher -> watcher.died(id, worker.report()));
                return new LastReport(worker.report(), worker.reportedAt(), OptionalLong.of(now));
            } else if (now - worker.died().orElse(now) > REMEMBERED_MILLIS) {
                forgettable.add(id);
            }
            return worker;
        });
        return forgettable;
    }

    /** Tells a watcher of every worker's present state and then of each change. Running the result unsubscribes it. */
    synchronized Runnable watch(Watcher watcher) {
        workers.forEach((id, worker) -> {
            if (worker.died().isPresent()) {
                watcher.died(id, worker.report());
            } else {
                watcher.reported(id, worker.report(), worker.reportedAt());
            }
        });
        watchers.add(watcher);
        return () -> {
            synchronized (this) {
                watchers.remove(watcher);
            }
        };
    }

    public boolean hasCaughtUp() {
        return reports.hasCaughtUp();
    }

    private Stream<Map.Entry<String, LastReport>> available(Service service) {
        long now = now();
        return workers.entrySet().stream()
                .filter(worker -> now - worker.getValue().reportedAt() < WorkerReport.MAX_SILENCE.toMillis()
                        && worker.getValue().report().services().contains(service));
    }

    /** The threads of all of a service's workers. */
    public synchronized int threads(Service service) {
        return available(service)
                .mapToInt(worker -> worker.getValue().report().threads())
                .sum();
    }

    /** Picks one of a service's workers, round robin; empty if it has none. */
    public synchronized Optional<Address> next(Service service) {
        List<Map.Entry<String, LastReport>> all = available(service).toList();
        if (all.isEmpty()) {
            return Optional.empty();
        }
        Map.Entry<String, LastReport> worker = all.get(Math.floorMod(turn++, all.size()));
        return Optional.of(
                new Address(worker.getKey(), worker.getValue().report().inbox()));
    }

    @PreDestroy
    void close() {
        reports.close();
    }
}
