package dev.ninefold.gateway.submit;

import dev.ninefold.gateway.dispatch.WorkerRegistry;
import dev.ninefold.gateway.journal.JobIndex;
import dev.ninefold.gateway.journal.JobSnapshot;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.limits.DiskQuota;
import dev.ninefold.gateway.limits.LimitSettings;
import dev.ninefold.gateway.limits.SharedPool;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.process.HeapBudget;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Measures the work that waits for each service, and decides whether an owner may add to it. */
@Singleton
public final class Backlog {
    /** The heap budgeted for each stored job. Its entry in the index takes about a quarter of this. */
    private static final int HEAP_PER_STORED_JOB = 4096;

    private final JobIndex index;
    private final LimitSettings limits;
    private final DiskQuota disk;
    private final WorkerRegistry workerRegistry;
    private final long storedJobs;
    private final List<ToLongFunction<Service>> otherChunkCounts = new CopyOnWriteArrayList<>();

    Backlog(
            Journal journal,
            LimitSettings limits,
            DiskQuota disk,
            WorkerRegistry workerRegistry,
            SmallRequestSender smallRequests,
            HeapBudget heap,
            MeterRegistry meters) {
        index = journal.index();
        this.limits = limits;
        this.disk = disk;
        this.workerRegistry = workerRegistry;
        storedJobs = limits.storedJobs().orElse(heap.bytes() / HEAP_PER_STORED_JOB);
        otherChunkCounts.add(smallRequests::inFlight);
        for (Service service : Service.values()) {
            Gauge.builder("ninefold.backlog.chunks", () -> chunks(service))
                    .tag("service", service.toString())
                    .register(meters);
            Gauge.builder("ninefold.backlog.puzzles", () -> puzzles(service))
                    .tag("service", service.toString())
                    .register(meters);
        }
    }

    /** Adds a source of waiting chunks that belong to no job to the backlog gauge, by which workers are scaled. */
    public void include(ToLongFunction<Service> chunks) {
        otherChunkCounts.add(chunks);
    }

    private long chunks(Service service) {
        return running(service).mapToLong(JobSnapshot::chunksLeft).sum()
                + otherChunkCounts.stream()
                        .mapToLong(chunks -> chunks.applyAsLong(service))
                        .sum();
    }

    private Stream<JobSnapshot> running(Service service) {
        return index.running().filter(job -> job.spec().service() == service);
    }

    public long puzzles(Service service) {
        return running(service)
                .mapToLong(job -> job.spec().puzzles() - job.progress().completed())
                .sum();
    }

    /** Why a service's jobs cannot advance, if that is known. */
    public Optional<String> blockedReason(Service service) {
        return disk.unavailableReason()
                .or(() -> Optional.of("no " + service + " worker is running")
                        .filter(_ -> workerRegistry.threads(service) == 0));
    }

    private List<JobSnapshot> runningFor(String owner) {
        return index.running().filter(job -> job.spec().owner().equals(owner)).toList();
    }

    private static long chunksLeft(List<JobSnapshot> jobs, Service service) {
        return jobs.stream()
                .filter(job -> job.spec().service() == service)
                .mapToLong(JobSnapshot::chunksLeft)
                .sum();
    }

    /**
     * Whether an owner has used under half of its limits on running work. Messages of the requests topic wait for this,
     * which leaves the other half to HTTP clients, who would be refused instead.
     */
    public boolean hasRoomToSpare(String owner, Service service) {
        List<JobSnapshot> running = runningFor(owner);
        return 2L * running.size() < limits.jobsPerKey() && 2 * chunksLeft(running, service) < limits.backlog();
    }

    /** Refuses a new job if its owner has reached any limit. */
    void requireRoom(String owner, Service service) {
        disk.requireRoom();
        List<JobSnapshot> running = runningFor(owner);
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
            throw new HttpProblem(HttpProblem.TOO_MANY_REQUESTS, reason);
        }
    }
}
