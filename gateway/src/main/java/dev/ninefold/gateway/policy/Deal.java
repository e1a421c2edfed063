package dev.ninefold.gateway.policy;

import dev.ninefold.messaging.wire.TicketId;
import dev.ninefold.messaging.wire.WorkUnit;

/** A ticket that is out with one worker. Times are in milliseconds. */
final class Deal {
    final JobSchedule job;
    final WorkUnit unit;
    final WorkerSlots worker;
    final long dealt;

    /** When it was dealt, or last stood in the worker's report. */
    long seen;

    /** The worker's time that its job has been charged for it. */
    double charged;

    /** The results that it has stored so far. */
    long bytes;

    Deal(JobSchedule job, WorkUnit unit, WorkerSlots worker, long now) {
        this.job = job;
        this.unit = unit;
        this.worker = worker;
        dealt = now;
        seen = now;
    }

    TicketId id() {
        return new TicketId(job.id(), unit);
    }
}
