package dev.ninefold.gateway.policy;

import dev.ninefold.messaging.wire.Instruction;
import dev.ninefold.messaging.wire.Receipt;
import dev.ninefold.messaging.wire.TicketId;
import dev.ninefold.messaging.wire.WorkUnit;
import dev.ninefold.messaging.wire.WorkerReport;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Knows where every ticket is, from the workers' reports and receipts, and takes back those that are lost. */
public final class TicketBook {
    /** A ticket that is not in its worker's reports for this long never arrived, or its receipt was lost. */
    private static final long LOST_MILLIS = 5000;

    /** A unit fails its job at this many deaths. The last ones, with it running alone, were nothing else's doing. */
    private static final int FATAL_DEATHS = Instruction.DEATHS_BEFORE_ALONE + 2;

    /** Carries out what is decided. */
    public interface Courier {
        void deal(String worker, int inbox, JobSchedule job, WorkUnit unit);

        void withdraw(String worker, int inbox, TicketId ticket);
    }

    final Map<String, WorkerSlots> workers = new HashMap<>();
    final FairOrder order = new FairOrder();
    private final Map<String, JobSchedule> jobs = new HashMap<>();
    private final Courier courier;

    public TicketBook(Courier courier) {
        this.courier = courier;
    }

    public Collection<JobSchedule> jobs() {
        return jobs.values();
    }

    public Optional<JobSchedule> job(String id) {
        return Optional.ofNullable(jobs.get(id));
    }

    public void add(JobSchedule job) {
        jobs.put(job.id(), job);
        order.add(job);
    }

    /** Forgets a job, and withdraws its tickets. */
    public void remove(JobSchedule job, long now) {
        job.out.values().stream().flatMap(List::stream).toList().forEach(deal -> withdraw(deal, now));
        jobs.remove(job.id());
        order.remove(job);
    }

    /** Takes a report that was heard at that time. Tickets that an earlier dispatcher dealt are taken over. */
    public void reported(String id, WorkerReport report, long heard) {
        WorkerSlots worker = workers.computeIfAbsent(id, _ -> new WorkerSlots(id, report));
        worker.report = report;
        worker.heard = heard;
        worker.ended.values().removeIf(time -> heard - time > LOST_MILLIS);
        for (WorkerReport.Held held : report.tickets()) {
            Deal deal = worker.deals.get(held.id());
            if (deal == null && !worker.ended.containsKey(held.id())) {
                deal = adopt(worker, held, heard);
            }
            if (deal != null) {
                deal.seen = heard;
                deal.bytes = held.bytes();
                charge(deal, held.micros());
            }
        }
        worker.deals.values().stream()
                .filter(deal -> heard - deal.seen > LOST_MILLIS)
                .toList()
                .forEach(deal -> withdraw(deal, heard));
    }

    private @Nullable Deal adopt(WorkerSlots worker, WorkerReport.Held held, long now) {
        JobSchedule job = jobs.get(held.id().job());
        WorkUnit unit = held.id().unit();
        if (job == null || !job.wants(unit)) {
            worker.ended.put(held.id(), now);
            courier.withdraw(worker.id, worker.report.inbox(), held.id());
            return null;
        }
        job.split(unit.chunk(), unit.parts());
        job.noteDeaths(unit, held.deaths());
        return open(job, unit, worker, now);
    }

    /** A worker has left in good order. */
    public void left(String id) {
        WorkerSlots worker = workers.remove(id);
        if (worker != null) {
            List.copyOf(worker.deals.values()).forEach(this::close);
        }
    }

    /** A worker has gone silent. It counts against the tickets in its last report, but for suspects not in their turn. */
    public void died(String id, WorkerReport last) {
        for (WorkerReport.Held held : last.tickets()) {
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

    /** Takes a receipt, whoever dealt its ticket. {@code overAllowance} is the reason to give for that outcome. */
    public void received(Receipt receipt, String overAllowance, long now) {
        JobSchedule job = jobs.get(receipt.id().job());
        if (job == null) {
            return;
        }
        WorkUnit unit = receipt.id().unit();
        for (Deal deal : List.copyOf(job.out.getOrDefault(unit, List.of()))) {
            if (deal.worker.id.equals(receipt.worker())) {
                charge(deal, receipt.micros());
                deal.worker.ended.put(deal.id(), now);
                close(deal);
            } else {
                withdraw(deal, now);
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

    private void charge(Deal deal, long micros) {
        double more = Math.max(0, micros / 1000.0 - deal.charged);
        deal.charged += more;
        order.charge(deal.job, more);
    }

    void deal(JobSchedule job, WorkUnit unit, WorkerSlots worker, long now) {
        open(job, unit, worker, now);
        courier.deal(worker.id, worker.report.inbox(), job, unit);
    }

    void withdraw(Deal deal, long now) {
        close(deal);
        deal.worker.ended.put(deal.id(), now);
        courier.withdraw(deal.worker.id, deal.worker.report.inbox(), deal.id());
    }

    private Deal open(JobSchedule job, WorkUnit unit, WorkerSlots worker, long now) {
        Deal deal = new Deal(job, unit, worker, now);
        worker.deals.put(deal.id(), deal);
        job.out.computeIfAbsent(unit, _ -> new ArrayList<>(1)).add(deal);
        order.ticketOut(job);
        return deal;
    }

    private void close(Deal deal) {
        deal.worker.deals.remove(deal.id());
        deal.job.out.computeIfPresent(deal.unit, (_, deals) -> deals.remove(deal) && deals.isEmpty() ? null : deals);
        deal.job.giveBack(deal.unit);
        order.ticketBack(deal.job);
    }
}
