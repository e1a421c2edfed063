package dev.ninefold.gateway.flow;

import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.kafka.Topics;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The work that waits for each service, and the choice of a lane for more. */
@Singleton
public final class Backlog {
    /** An upload's size is unknown until it ends, so it counts as long. */
    private static final long UPLOAD_CHUNKS = 1000;

    private final Journal journal;
    private final List<Claim> uploads = new ArrayList<>();

    Backlog(Journal journal, MeterRegistry meters) {
        this.journal = journal;
        for (Service service : Service.values()) {
            Gauge.builder("ninefold.backlog.chunks", () -> chunks(service))
                    .tag("service", service.toString())
                    .register(meters);
            Gauge.builder("ninefold.backlog.puzzles", () -> puzzles(service))
                    .tag("service", service.toString())
                    .register(meters);
        }
    }

    private Stream<Job> running(Service service) {
        return journal.index().running().stream()
                .filter(job -> job.seal().request().operation().service() == service);
    }

    long chunks(Service service) {
        return running(service).mapToLong(Backlog::chunksLeft).sum();
    }

    public long puzzles(Service service) {
        return running(service)
                .mapToLong(job -> job.seal().puzzles() - job.ledger().progress().completed())
                .sum();
    }

    private static long chunksLeft(Job job) {
        return job.ledger().progress().chunksLeft();
    }

    /** Takes the lane with the least ahead of it, until the job is sealed and counts for itself. */
    synchronized Claim claim(Service service) {
        long[] waiting = new long[Topics.LANES];
        running(service).forEach(job -> waiting[Math.floorMod(job.seal().lane(), Topics.LANES)] += chunksLeft(job));
        uploads.stream()
                .filter(upload -> upload.service == service)
                .forEach(upload -> waiting[upload.lane] += UPLOAD_CHUNKS);
        int lane = IntStream.range(0, Topics.LANES)
                .boxed()
                .min(Comparator.comparingLong(i -> waiting[i]))
                .orElseThrow();
        Claim claim = new Claim(service, lane);
        uploads.add(claim);
        return claim;
    }

    final class Claim implements AutoCloseable {
        final Service service;
        final int lane;

        private Claim(Service service, int lane) {
            this.service = service;
            this.lane = lane;
        }

        @Override
        public void close() {
            synchronized (Backlog.this) {
                uploads.remove(this);
            }
        }
    }
}
