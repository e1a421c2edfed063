package dev.ninefold.gateway.scheduling;

import dev.ninefold.messaging.protocol.TicketId;
import dev.ninefold.messaging.protocol.WorkerReport;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SequencedMap;

/** A worker, and the tickets that it has been assigned, oldest first. */
final class WorkerSlots {
    /**
     * Each thread has one ticket to run and one to follow it. The rest of a worker's capacity is for jobs that wait.
     */
    private static final int TICKETS_PER_THREAD = 2;

    final String id;
    final SequencedMap<TicketId, Assignment> assignments = new LinkedHashMap<>();

    /** When each recent ticket ended, since a report that is still in transit may list it. */
    final Map<TicketId, Long> ended = new HashMap<>();

    WorkerReport report;
    long lastReportAt;

    WorkerSlots(String id, WorkerReport report) {
        this.id = id;
        this.report = report;
    }

    boolean isAvailable(long now) {
        return now - lastReportAt < WorkerReport.MAX_SILENCE.toMillis()
                && !report.services().isEmpty();
    }

    boolean hasRoom() {
        return assignments.size() < Math.min(report.capacity(), TICKETS_PER_THREAD * report.threads());
    }

    boolean hasIdleThread() {
        return assignments.size() < report.threads();
    }

    double load() {
        return (double) assignments.size() / report.threads();
    }
}
