package dev.ninefold.gateway.scheduling;

import dev.ninefold.jobs.Service;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * Assigns tickets to the workers that have room, so that a slow worker gets fewer. Times are in milliseconds.
 *
 * <p>A chunk may run for hours, so waiting for room is not enough. A job below its fair share gets a worker's spare
 * capacity or, failing that, preempts the youngest ticket of the owner that has the most. Older tickets are left to
 * finish.
 */
public final class TicketScheduler {
    /** A ticket younger than this will probably end soon, so it is rarely worth preempting or duplicating. */
    private static final long MIN_AGE_MILLIS = 200;

    /** A ticket is duplicated on an idle thread once it has taken this many times its job's typical time. */
    private static final double OVERDUE = 1.5;

    /** For each ticket that the workers can hold, a job may have this many units done that wait for an earlier one. */
    private static final int OUT_OF_ORDER_PER_SLOT = 2;

    private static final long LARGE_RESULTS = 8 << 20;

    private final TicketTracker tracker;
    private final Map<List<Service>, List<FairShareQueue.Turn>> turns = new HashMap<>();
    private int maxOutOfOrder;

    public TicketScheduler(TicketTracker tracker) {
        this.tracker = tracker;
    }

    /** Gives work to the workers that have room, the least busy first. */
    public void fill(long now) {
        turns.clear();
        maxOutOfOrder = 0;
        Queue<WorkerSlots> open = new PriorityQueue<>(Comparator.comparingDouble(WorkerSlots::load));
        for (WorkerSlots worker : tracker.workers.values()) {
            maxOutOfOrder += OUT_OF_ORDER_PER_SLOT * worker.report.capacity();
            if (worker.isAvailable(now) && worker.hasRoom()) {
                open.add(worker);
            }
        }
        for (WorkerSlots worker = open.poll(); worker != null; worker = open.poll()) {
            List<FairShareQueue.Turn> waiting = turnsFor(worker);
            if (!waiting.isEmpty()) {
                assign(waiting.getFirst(), worker, now);
                if (worker.hasRoom()) {
                    open.add(worker);
                }
            }
        }
    }

    /**
     * Fills the workers, then preempts tickets and duplicates stragglers. It visits every ticket, so it is called less
     * often than {@link #fill}.
     */
    public void rebalance(long now) {
        fill(now);
        List<WorkerSlots> idle = new ArrayList<>();
        for (WorkerSlots worker : tracker.workers.values()) {
            if (worker.isAvailable(now) && worker.hasIdleThread()) {
                idle.add(worker);
            } else if (worker.isAvailable(now) && !worker.hasRoom()) {
                preempt(worker, now);
            }
        }
        if (!idle.isEmpty()) {
            duplicateStragglers(idle, now);
        }
    }

    private List<FairShareQueue.Turn> turnsFor(WorkerSlots worker) {
        return turns.computeIfAbsent(
                worker.report.services(), services -> tracker.fairShare.turns(services, maxOutOfOrder));
    }

    private void assign(FairShareQueue.Turn turn, WorkerSlots worker, long now) {
        tracker.assign(turn.job(), turn.unit(), worker, now);
        turns.clear();
    }

    private void preempt(WorkerSlots worker, long now) {
        for (FairShareQueue.Turn turn : turnsFor(worker)) {
            Optional<Assignment> youngest = worker.assignments.values().stream()
                    .filter(assignment -> mayPreempt(turn.job(), assignment))
                    .max(Comparator.<Assignment>comparingInt(assignment -> tracker.fairShare.tickets(
                                    assignment.job.spec().owner(), worker.report.services()))
                            .thenComparingLong(assignment -> assignment.assignedAt));
            long age = youngest.map(assignment -> now - assignment.assignedAt).orElse(0L);
            boolean spare = worker.assignments.size() < worker.report.capacity();
            if (youngest.isEmpty() || (age < MIN_AGE_MILLIS && !(spare && tracker.fairShare.isFavoured(turn.job())))) {
                continue;
            }
            if (!spare) {
                if (age < turn.job().time.minAgeToPreempt) {
                    continue;
                }
                youngest.orElseThrow().job.time.wasPreempted(age);
                tracker.withdraw(youngest.orElseThrow(), now);
            }
            assign(turn, worker, now);
            return;
        }
    }

    private boolean mayPreempt(JobSchedule job, Assignment assignment) {
        String owner = job.spec().owner();
        String holder = assignment.job.spec().owner();
        if (owner.equals(holder)) {
            return job.assigned.isEmpty() && !tracker.fairShare.isFavoured(assignment.job);
        }
        List<Service> services = assignment.worker.report.services();
        int tickets = tracker.fairShare.tickets(owner, services);
        return tickets == 0 || tickets + 1 < tracker.fairShare.tickets(holder, services);
    }

    /**
     * Gives idle threads copies of tickets that are queued or overdue elsewhere. The first receipt withdraws the other
     * copy.
     */
    private void duplicateStragglers(List<WorkerSlots> idle, long now) {
        List<Assignment> stragglers = new ArrayList<>();
        for (WorkerSlots worker : tracker.workers.values()) {
            int position = 0;
            for (Assignment assignment : worker.assignments.values()) {
                boolean waiting = position++ >= worker.report.threads();
                if (isWorthDuplicating(assignment, waiting, now)) {
                    stragglers.add(assignment);
                }
            }
        }
        stragglers.sort(Comparator.comparingLong(assignment -> assignment.assignedAt));
        for (Assignment assignment : stragglers) {
            idle.stream()
                    .filter(worker -> worker.hasIdleThread()
                            && !worker.id.equals(assignment.worker.id)
                            && worker.report
                                    .services()
                                    .contains(assignment.job.spec().service()))
                    .findFirst()
                    .ifPresent(worker -> tracker.assign(assignment.job, assignment.unit, worker, now));
        }
    }

    private static boolean isWorthDuplicating(Assignment assignment, boolean waiting, long now) {
        long age = now - assignment.assignedAt;
        boolean overdue = age > OVERDUE * assignment.job.time.typical().orElse(Double.POSITIVE_INFINITY);
        // A unit that may have killed a worker is never duplicated, and neither is one with large results.
        return age >= MIN_AGE_MILLIS
                && (waiting || overdue)
                && assignment.bytes < LARGE_RESULTS
                && assignment.job.wants(assignment.unit)
                && assignment.job.deaths(assignment.unit) == 0
                && assignment
                                .job
                                .assigned
                                .getOrDefault(assignment.unit, List.of())
                                .size()
                        == 1;
    }
}
