package dev.ninefold.gateway.policy;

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
 * Deals tickets where there is room, so that a slow worker gets fewer. Times are in milliseconds.
 *
 * <p>A chunk may run for hours, so waiting for room is not enough. A job that is owed a place gets one from a worker's
 * spare capacity or, failing that, from the youngest ticket of the key that has the most. The older tickets
 * stay, and so they end.
 */
public final class Dealer {
    /** A ticket younger than this will probably make room by itself. */
    private static final long BRIEF_MILLIS = 200;

    /** A ticket is run a second time, on an idle thread, once it has taken this many times the usual. */
    private static final double OVERDUE = 1.5;

    /** A job may be this many units past a gap for each ticket that the fleet can hold. */
    private static final int AHEAD_PER_SLOT = 2;

    private static final long LARGE_RESULTS = 8 << 20;

    private final TicketBook book;
    private final Map<List<Service>, List<FairOrder.Turn>> turns = new HashMap<>();
    private int ahead;

    public Dealer(TicketBook book) {
        this.book = book;
    }

    /** Gives work to the workers that have room, the least busy first. */
    public void fill(long now) {
        turns.clear();
        ahead = 0;
        Queue<WorkerSlots> open = new PriorityQueue<>(Comparator.comparingDouble(WorkerSlots::load));
        for (WorkerSlots worker : book.workers.values()) {
            ahead += AHEAD_PER_SLOT * worker.report.capacity();
            if (worker.isAvailable(now) && worker.hasRoom()) {
                open.add(worker);
            }
        }
        for (WorkerSlots worker = open.poll(); worker != null; worker = open.poll()) {
            List<FairOrder.Turn> waiting = turnsFor(worker);
            if (!waiting.isEmpty()) {
                deal(waiting.getFirst(), worker, now);
                if (worker.hasRoom()) {
                    open.add(worker);
                }
            }
        }
    }

    /** Does what depends on the tickets' ages. It looks at every ticket, so it is called less often than fill. */
    public void rebalance(long now) {
        fill(now);
        List<WorkerSlots> idle = new ArrayList<>();
        for (WorkerSlots worker : book.workers.values()) {
            if (worker.isAvailable(now) && worker.hasIdleThread()) {
                idle.add(worker);
            } else if (worker.isAvailable(now) && !worker.hasRoom()) {
                makeWay(worker, now);
            }
        }
        if (!idle.isEmpty()) {
            raceStragglers(idle, now);
        }
    }

    private List<FairOrder.Turn> turnsFor(WorkerSlots worker) {
        return turns.computeIfAbsent(worker.report.services(), services -> book.order.turns(services, ahead));
    }

    private void deal(FairOrder.Turn turn, WorkerSlots worker, long now) {
        book.deal(turn.job(), turn.unit(), worker, now);
        turns.clear();
    }

    private void makeWay(WorkerSlots worker, long now) {
        for (FairOrder.Turn turn : turnsFor(worker)) {
            Optional<Deal> youngest = worker.deals.values().stream()
                    .filter(deal -> isOwedThePlaceOf(turn.job(), deal))
                    .max(Comparator.<Deal>comparingInt(
                                    deal -> book.order.tickets(deal.job.spec().owner(), worker.report.services()))
                            .thenComparingLong(deal -> deal.dealt));
            long age = youngest.map(deal -> now - deal.dealt).orElse(0L);
            boolean spare = worker.deals.size() < worker.report.capacity();
            if (youngest.isEmpty() || (age < BRIEF_MILLIS && !(spare && book.order.isFavoured(turn.job())))) {
                continue;
            }
            if (!spare) {
                if (age < turn.job().time.patience) {
                    continue;
                }
                youngest.orElseThrow().job.time.madeWay(age);
                book.withdraw(youngest.orElseThrow(), now);
            }
            deal(turn, worker, now);
            return;
        }
    }

    private boolean isOwedThePlaceOf(JobSchedule job, Deal deal) {
        String owner = job.spec().owner();
        String holder = deal.job.spec().owner();
        if (owner.equals(holder)) {
            return job.out.isEmpty() && !book.order.isFavoured(deal.job);
        }
        List<Service> services = deal.worker.report.services();
        int tickets = book.order.tickets(owner, services);
        return tickets == 0 || tickets + 1 < book.order.tickets(holder, services);
    }

    /** Idle threads take on tickets that are waiting or overdue elsewhere. The first receipt withdraws the other. */
    private void raceStragglers(List<WorkerSlots> idle, long now) {
        List<Deal> stragglers = new ArrayList<>();
        for (WorkerSlots worker : book.workers.values()) {
            int place = 0;
            for (Deal deal : worker.deals.values()) {
                boolean waiting = place++ >= worker.report.threads();
                if (isWorthRacing(deal, waiting, now)) {
                    stragglers.add(deal);
                }
            }
        }
        stragglers.sort(Comparator.comparingLong(deal -> deal.dealt));
        for (Deal deal : stragglers) {
            idle.stream()
                    .filter(worker -> worker.hasIdleThread()
                            && !worker.id.equals(deal.worker.id)
                            && worker.report.services().contains(deal.job.spec().service()))
                    .findFirst()
                    .ifPresent(worker -> book.deal(deal.job, deal.unit, worker, now));
        }
    }

    private static boolean isWorthRacing(Deal deal, boolean waiting, long now) {
        long age = now - deal.dealt;
        boolean overdue = age > OVERDUE * deal.job.time.typical().orElse(Double.POSITIVE_INFINITY);
        // One that is suspected of killing workers gets one at a time, and large results are not stored twice.
        return age >= BRIEF_MILLIS
                && (waiting || overdue)
                && deal.bytes < LARGE_RESULTS
                && deal.job.wants(deal.unit)
                && deal.job.deaths(deal.unit) == 0
                && deal.job.out.getOrDefault(deal.unit, List.of()).size() == 1;
    }
}
