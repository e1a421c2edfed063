package dev.ninefold.gateway.flow;

import dev.ninefold.gateway.dispatch.WorkerRoster;
import dev.ninefold.gateway.index.JobIndex;
import dev.ninefold.gateway.index.JobStatus;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.gateway.limits.DiskShares;
import dev.ninefold.gateway.limits.Limits;
import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.gateway.limits.SharedPool;
import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.worker.HeapShare;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** The work that waits for each service, and whether a key may add to it. */
@Singleton
public final class Backlog {
    /** A job takes about a quarter of this in the index. */
    private static final int HEAP_PER_STORED_JOB = 4096;

    private final JobIndex index;
    private final Limits limits;
    private final DiskShares disk;
    private final WorkerRoster roster;
    private final long storedJobs;
    private final List<ToLongFunction<Service>> outsideJobs = new CopyOnWriteArrayList<>();

    Backlog(
            Journal journal,
            Limits limits,
            DiskShares disk,
            WorkerRoster roster,
            QuickRequests quick,
            HeapShare heap,
            MeterRegistry meters) {
        index = journal.index();
        this.limits = limits;
        this.disk = disk;
        this.roster = roster;
        storedJobs = limits.storedJobs().orElse(heap.bytes() / HEAP_PER_STORED_JOB);
        outsideJobs.add(quick::underWay);
        for (Service service : Service.values()) {
            Gauge.builder("ninefold.backlog.chunks", () -> chunks(service))
                    .tag("service", service.toString())
                    .register(meters);
            Gauge.builder("ninefold.backlog.puzzles", () -> puzzles(service))
                    .tag("service", service.toString())
                    .register(meters);
        }
    }

    /** Has the gauge, on which workers are scaled, count chunks that wait at this gateway and belong to no job. */
    public void include(ToLongFunction<Service> chunks) {
        outsideJobs.add(chunks);
    }

    private long chunks(Service service) {
        return running(service).mapToLong(JobStatus::chunksLeft).sum()
                + outsideJobs.stream()
                        .mapToLong(chunks -> chunks.applyAsLong(service))
                        .sum();
    }

    private Stream<JobStatus> running(Service service) {
        return index.running().filter(job -> job.spec().service() == service);
    }

    public long puzzles(Service service) {
        return running(service)
                .mapToLong(job -> job.spec().puzzles() - job.progress().completed())
                .sum();
    }

    /** Why a service's jobs cannot advance, if that is known. */
    public Optional<String> holdUp(Service service) {
        return disk.obstacle()
                .or(() ->
                        Optional.of("no " + service + " worker is running").filter(_ -> roster.threads(service) == 0));
    }

    private List<JobStatus> runningFor(String owner) {
        return index.running().filter(job -> job.spec().owner().equals(owner)).toList();
    }

    private static long chunksLeft(List<JobStatus> jobs, Service service) {
        return jobs.stream()
                .filter(job -> job.spec().service() == service)
                .mapToLong(JobStatus::chunksLeft)
                .sum();
    }

    /** Whether a key has used under half of its limits on running work. Whoever can wait does, and leaves the rest to those who cannot. */
    public boolean hasRoomToSpare(String owner, Service service) {
        List<JobStatus> running = runningFor(owner);
        return 2L * running.size() < limits.jobsPerKey() && 2 * chunksLeft(running, service) < limits.backlog();
    }

    /** Refuses a new job if its key has had its share of anything. */
    void requireRoom(String owner, Service service) {
        disk.requireRoom();
        List<JobStatus> running = runningFor(owner);
        refuseIf(
                chunksLeft(running, service) >= limits.backlog(),
                "this key has " + limits.backlog() + " chunks waiting for the " + service
                        + " (ninefold.limits.backlog)");
        refuseIf(
                running.size() >= limits.jobsPerKey(),
                "a key may have " + limits.jobsPerKey() + " jobs running (ninefold.limits.jobs-per-key)");
        Instant now = Instant.now();
        long free = storedJobs - index.usage().total(now).jobs() - 1;
        refuseIf(
                !SharedPool.allows(owner, index.usage().ofOwner(owner, now).jobs(), free),
                "this key has its share of " + storedJobs + " stored jobs (ninefold.limits.stored-jobs); erase some");
        refuseIf(disk.allowance(owner) <= 0, disk.refusal());
    }

    private static void refuseIf(boolean condition, String reason) {
        if (condition) {
            throw new Problem(Problem.TOO_MANY, reason);
        }
    }
}
