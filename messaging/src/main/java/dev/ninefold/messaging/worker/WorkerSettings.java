package dev.ninefold.messaging.worker;

import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.task.Task;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A worker's identity and capacity.
 *
 * @param id new at each start, so that nothing addressed to an earlier process is run
 * @param inbox the partition of the tickets topic that it reads
 * @param capacity the most tickets that it holds
 * @param maxSmallRequests the most small requests that it answers at once
 */
public record WorkerSettings(
        String id, int inbox, List<Service> services, int threads, int capacity, int maxSmallRequests) {
    /**
     * Twice the tickets that keep a thread busy, so that a short job can start without a long chunk being withdrawn.
     */
    private static final int TICKETS_PER_THREAD = 4;

    /**
     * Picks an id and a random inbox. The tickets are limited to what surely fits in half of the heap, and the small
     * requests to a quarter.
     */
    public static WorkerSettings choose(int inboxes, List<Service> services, int threads, long heapBytes) {
        int capacity = Math.clamp(heapBytes / 2 / Task.MAX_BYTES, 2, TICKETS_PER_THREAD * threads);
        // One ticket more than can compute, so that no thread idles while a result is on its way to Kafka.
        return new WorkerSettings(
                UUID.randomUUID().toString(),
                ThreadLocalRandom.current().nextInt(inboxes),
                services,
                Math.min(threads, capacity - 1),
                capacity,
                Math.clamp(heapBytes / 4 / Task.MAX_BYTES, 2, TICKETS_PER_THREAD * threads));
    }
}
