package dev.ninefold.gateway.scheduling;

import dev.ninefold.messaging.protocol.Instruction;
import dev.ninefold.messaging.protocol.Receipt;
import dev.ninefold.messaging.protocol.TicketId;
import dev.ninefold.messaging.protocol.WorkUnit;
import dev.ninefold.messaging.protocol.WorkerReport;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tracks where every ticket is, from the workers' reports and receipts, and requeues those that are lost. */
public final class TicketTracker {
    /** A ticket that is not in its worker's reports for this long never arrived, or its receipt was lost. */
    private static final long LOST_MILLIS = 5000;

    /**
     * A unit fails its job at this many worker deaths. It ran alone during the last two, so nothing else can have
     * caused them.
     */
    private static final int FATAL_DEATHS = Instruction.DEATHS_BEFORE_ALONE + 2;

    /** Sends the scheduler's decisions to the workers. */
    public interface Sender {
        void assign(String worker, int inbox, JobSchedule job, WorkUnit unit);

        void withdraw(String worker, int inbox, TicketId ticket);
    }

    final Map<String, WorkerSlots> workers = new HashMap<>();
    final FairShareQueue fairShare = new FairShareQueue();
    private final Map<String, JobSchedule> jobs = new HashMap<>();
    private final Sender sender;

    public TicketTracker(Sender sender) {
        this.sender = sender;
    }

    public Collection<JobSchedule> jobs() {
        return jobs.values();
    }

    public Optional<JobSchedule> job(String id) {
        return Optional.ofNullable(jobs.get(id));
    }

    public void add(JobSchedule job) {
        jobs.put(job.id(), job);
        fairShare.add(job);
    }

    /** Forgets a job, and withdraws its tickets. */
    public void remove(JobSchedule job, long now) {
        job.assigned.values().stream().flatMap(List::stream).toList().forEach(assignment -> withdraw(assignment, now));
        jobs.remove(job.id());
        fairShare.remove(job);
    }

    /**
     * Applies a report that was received at {@code reportedAt}. Tickets that an earlier dispatcher assigned are
     * adopted.
     */
    public void reported(String id, WorkerReport report, long reportedAt) {
        WorkerSlots worker = workers.computeIfAbsent(id, _ -> new WorkerSlots(id, report));
        worker.report = report;
        worker.lastReportAt = reportedAt;
        worker.ended.values().removeIf(time -> reportedAt - time > LOST_MILLIS);
        for (WorkerReport.HeldTicket held : report.tickets()) {
            Assignment assignment = worker.assignments.get(held.id());
            if (assignment == null && !worker.ended.containsKey(held.id())) {
                assignment = adopt(worker, held, reportedAt);
            }
            if (assignment != null) {
                assignment.lastSeen = reportedAt;
                assignment.bytes = held.bytes();
                charge(assignment, held.micros());
            }
        }
        worker.assignments.values().stream()
                .filter(assignment -> reportedAt - assignment.lastSeen > LOST_MILLIS)
                .toList()
                .forEach(assignment -> withdraw(assignment, reportedAt));
    }

    private @Nullable Assignment adopt(WorkerSlots worker, WorkerReport.HeldTicket held, long now) {
        JobSchedule job = jobs.get(held.id().job());
        WorkUnit unit = held.id().unit();
        if (job == null || !job.wants(unit)) {
            worker.ended.put(held.id(), now);
            sender.withdraw(worker.id, worker.report.inbox(), held.id());
            return null;
        }
        job.split(unit.chunk(), unit.parts());
        job.noteDeaths(unit, held.deaths());
        return open(job, unit, worker, now);
    }

    /** A worker has shut down cleanly. */
    public void left(String id) {
        WorkerSlots worker = workers.remove(id);
        if (worker != null) {
            List.copyOf(worker.assignments.values()).forEach(this::close);
        }
    }

    /**
     * A worker has stopped reporting. Its death counts against each ticket in its last report, except a suspect that
     * was waiting for its turn to run alone.
     */
    public void died(String id, WorkerReport last) {
        for (WorkerReport.HeldTicket held : last.tickets()) {
            JobSchedule job = jobs.get(held.id().job());
            WorkUnit unit = held.id().unit();
            if (job != null && job.wants(unit)) {
                boolean blamed = held.alone() || held.deaths() < Instruction.DEATHS_BEFORE_ALONE;
                int deaths = held.deaths() + (blamed ? 1 : 0);
                job.noteDeaths(unit, deaths);
                if (deaths >= FATAL_DEATHS) {
                    job.fail("chunk " + unit.chunk() + " killed " + deaths
                            + " workers, the last two while nothing else ran there");
                }
            }
        }
        left(id);
    }

    /**
     * Applies a receipt, whichever dispatcher assigned its ticket. {@code overAllowance} is the job's error if the
     * results were too large.
     */
    public void received(Receipt receipt, String overAllowance, long now) {
        JobSchedule job = jobs.get(receipt.id().job());
        if (job == null) {
            return;
        }
        WorkUnit unit = receipt.id().unit();
        for (Assignment assignment : List.copyOf(job.assigned.getOrDefault(unit, List.of()))) {
            if (assignment.worker.id.equals(receipt.worker())) {
                charge(assignment, receipt.micros());
                assignment.worker.ended.put(assignment.id(), now);
                close(assignment);
            } else {
                withdraw(assignment, now);
            }
        }
        if (job.wants(unit)) {
            switch (receipt.outcome()) {
                case Receipt.Done done -> {
                    job.time.ticketDone(receipt.micros() / 1000.0);
                    job.complete(unit, done);
                }
                case Receipt.Split(int parts) -> job.split(unit.chunk(), parts);
                case Receipt.OverAllowance() -> job.fail(overAllowance);
                case Receipt.Failed(String reason) -> job.fail(reason);
            }
        }
    }

    private void charge(Assignment assignment, long micros) {
        double more = Math.max(0, micros / 1000.0 - assignment.charged);
        assignment.charged += more;
        fairShare.charge(assignment.job, more);
    }

    void assign(JobSchedule job, WorkUnit unit, WorkerSlots worker, long now) {
        open(job, unit, worker, now);
        sender.assign(worker.id, worker.report.inbox(), job, unit);
    }

    void withdraw(Assignment assignment, long now) {
        close(assignment);
        assignment.worker.ended.put(assignment.id(), now);
        sender.withdraw(assignment.worker.id, assignment.worker.report.inbox(), assignment.id());
    }

    private Assignment open(JobSchedule job, WorkUnit unit, WorkerSlots worker, long now) {
        Assignment assignment = new Assignment(job, unit, worker, now);
        worker.assignments.put(assignment.id(), assignment);
        job.assigned.computeIfAbsent(unit, _ -> new ArrayList<>(1)).add(assignment);
        fairShare.ticketAssigned(job);
        return assignment;
    }

    private void close(Assignment assignment) {
        assignment.worker.assignments.remove(assignment.id());
        assignment.job.assigned.computeIfPresent(
                assignment.unit,
                (_, assignments) -> assignments.remove(assignment) && assignments.isEmpty() ? null : assignments);
        assignment.job.requeue(assignment.unit);
        fairShare.ticketReturned(assignment.job);
    }
}
