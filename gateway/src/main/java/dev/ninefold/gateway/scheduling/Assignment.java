package dev.ninefold.gateway.scheduling;

import dev.ninefold.messaging.protocol.TicketId;
import dev.ninefold.messaging.protocol.WorkUnit;

/** A ticket that has been sent to one worker. Times are in milliseconds. */
final class Assignment {
    final JobSchedule job;
    final WorkUnit unit;
    final WorkerSlots worker;
    final long assignedAt;

    /** When it was assigned, or last appeared in the worker's report. */
    long lastSeen;

    /** The worker's time that its job has been charged for it. */
    double charged;

    /** The results that it has stored so far. */
    long bytes;

    Assignment(JobSchedule job, WorkUnit unit, WorkerSlots worker, long now) {
        this.job = job;
        this.unit = unit;
        this.worker = worker;
        assignedAt = now;
        lastSeen = now;
    }

    TicketId id() {
        return new TicketId(job.id(), unit);
    }
}
