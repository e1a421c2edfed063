package dev.ninefold.messaging.protocol;

import dev.ninefold.jobs.Service;
import java.time.Duration;
import java.util.List;

/**
 * A worker's whole state. Each report replaces the one before, so a lost one does no harm. The record's key is the
 * worker's id, and a worker that shuts down cleanly writes a tombstone.
 *
 * @param inbox the partition of the tickets topic that it reads
 * @param capacity the most tickets that it should hold
 */
public record WorkerReport(int inbox, int threads, int capacity, List<Service> services, List<HeldTicket> tickets)
        implements KafkaMessage {
    /** The time between reports when nothing happens. */
    public static final Duration INTERVAL = Duration.ofMillis(1500);

    /** A worker that has not reported for this long is given no more work. */
    public static final Duration MAX_SILENCE = Duration.ofSeconds(4);

    /**
     * A ticket that has no receipt yet.
     *
     * @param alone whether it is computing and no other ticket is, so that it would be to blame if the worker died now
     * @param micros the worker's time that it has taken so far
     * @param bytes the results that it has stored so far
     */
    public record HeldTicket(TicketId id, int deaths, boolean alone, long micros, long bytes) {}
}
