package dev.ninefold.gateway.scheduling;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.jobs.task.GenerateChunkPlan;
import dev.ninefold.jobs.task.Subtotal;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobProgress;
import dev.ninefold.messaging.protocol.JobSpec;
import dev.ninefold.messaging.protocol.Receipt;
import dev.ninefold.messaging.protocol.TicketId;
import dev.ninefold.messaging.protocol.WorkUnit;
import dev.ninefold.messaging.protocol.WorkerReport;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/** Workers in simulated time around the real scheduler. A worker shares its threads evenly among its tickets. */
final class SimulatedCluster implements TicketTracker.Sender {
    static final long ENDLESS = Long.MAX_VALUE / 2;
    static final int PARTS = 5;
    private static final long TICK = 10;

    /** A job, and when it ended. */
    static final class SimulatedJob {
        JobSchedule schedule;
        long millisPerUnit;
        IntPredicate splits = _ -> false;
        int poisonous = -1;
        long ended = -1;
        double served;
        JobProgress recorded = JobProgress.NONE;
    }

    private static final class Run {
        int deaths;
        double done;
    }

    private record Worker(int threads, double speed, Map<TicketId, Run> runs) {}

    final Map<String, SimulatedJob> jobsById = new LinkedHashMap<>();
    long now;
    int deaths;

    /** The share of instructions and receipts that never arrive. */
    double loss;

    private final Random random;
    private final Map<String, Worker> workers = new TreeMap<>();
    private TicketTracker tracker = new TicketTracker(this);
    private TicketScheduler scheduler = new TicketScheduler(tracker);
    private int names;

    SimulatedCluster(long seed) {
        random = new Random(seed);
    }

    SimulatedCluster workers(int count, int threads, double speed) {
        for (int i = 0; i < count; i++) {
            workers.put("w" + names++, new Worker(threads, speed, new LinkedHashMap<>()));
        }
        return this;
    }

    SimulatedJob submit(String owner, int chunks, long millisPerUnit) {
        return submit(Operation.GENERATE, owner, chunks, millisPerUnit);
    }

    SimulatedJob submit(Operation operation, String owner, int chunks, long millisPerUnit) {
        Request request = new Request(operation, new Options(Map.of()));
        JobSpec spec = new JobSpec(
                request,
                owner,
                Instant.EPOCH,
                0,
                ChunkIndex.EMPTY,
                Optional.of(new GenerateChunkPlan(1, chunks, 1, 1)),
                chunks,
                0);
        SimulatedJob simulated = new SimulatedJob();
        simulated.millisPerUnit = millisPerUnit;
        String id = "j" + names++;
        jobsById.put(id, simulated);
        schedule(id, simulated, spec);
        return simulated;
    }

    private void schedule(String id, SimulatedJob simulated, JobSpec spec) {
        simulated.schedule = new JobSchedule(id, spec, simulated.recorded);
        simulated.schedule.update(spec, true);
        tracker.add(simulated.schedule);
    }

    /** A new dispatcher goes on from the progress that was last recorded. */
    void replaceDispatcher() {
        tracker = new TicketTracker(this);
        scheduler = new TicketScheduler(tracker);
        jobsById.forEach((id, simulated) -> {
            if (simulated.ended < 0) {
                schedule(id, simulated, simulated.schedule.spec());
            }
        });
    }

    void killAWorker() {
        kill(List.copyOf(workers.keySet()).get(random.nextInt(workers.size())), null);
    }

    /** Kills the only worker while it runs its first ticket alone. */
    void killInATurnAlone() {
        String id = List.copyOf(workers.keySet()).getFirst();
        kill(id, running(workers.get(id)).getFirst());
    }

    private void kill(String id, TicketId alone) {
        Worker dead = workers.remove(id);
        tracker.died(id, report(dead, alone));
        workers(1, dead.threads(), dead.speed());
        deaths++;
    }

    void run(long millis) {
        for (long end = now + millis; now < end; ) {
            tick();
        }
    }

    /** Returns the time that it took. */
    long runUntilEnded(SimulatedJob simulated) {
        long start = now;
        while (simulated.ended < 0) {
            assertThat(now - start).as("the time without an end").isLessThan(3_600_000);
            tick();
        }
        return now - start;
    }

    private void tick() {
        List.copyOf(workers.keySet()).forEach(this::work);
        if (now % 100 == 0) {
            workers.forEach((id, worker) -> tracker.reported(id, report(worker, null), now));
        }
        for (JobSchedule job : List.copyOf(tracker.jobs())) {
            SimulatedJob simulated = jobsById.get(job.id());
            simulated.recorded = now % 500 == 0 ? job.progress() : simulated.recorded;
            if (job.end().isPresent()) {
                simulated.ended = now;
                tracker.remove(job, now);
            }
        }
        scheduler.rebalance(now);
        now += TICK;
    }

    private void work(String id) {
        Worker worker = workers.get(id);
        List<TicketId> running = running(worker);
        double millis = TICK * Math.min(1, (double) worker.threads() / Math.max(1, running.size()));
        for (TicketId ticket : running) {
            SimulatedJob simulated = jobsById.get(ticket.job());
            Run run = worker.runs().get(ticket);
            if (run == null) {
                continue;
            } else if (ticket.unit().chunk() == simulated.poisonous) {
                kill(id, run.deaths >= 2 ? ticket : null);
                return;
            }
            run.done += millis;
            simulated.served += millis;
            if (run.done * worker.speed() >= simulated.millisPerUnit) {
                worker.runs().remove(ticket);
                if (random.nextDouble() >= loss) {
                    tracker.received(
                            new Receipt(ticket, id, (long) (1000 * run.done), outcome(simulated, ticket.unit())),
                            "",
                            now);
                }
            }
        }
    }

    /** Within a job, only the earliest tickets run. */
    private static List<TicketId> running(Worker worker) {
        Map<String, Integer> perJob = new HashMap<>();
        return worker.runs().keySet().stream()
                .filter(ticket -> perJob.merge(ticket.job(), 1, Integer::sum) <= worker.threads())
                .toList();
    }

    /** The offset of a unit's results tells which unit it was. */
    static long offset(int chunk, int part) {
        return (long) PARTS * chunk + part;
    }

    private static Receipt.Outcome outcome(SimulatedJob simulated, WorkUnit unit) {
        if (!unit.isPart() && simulated.splits.test(unit.chunk())) {
            return new Receipt.Split(PARTS);
        }
        Optional<Subtotal> subtotal =
                Optional.of(new Subtotal(unit.part(), PARTS, 1, false, 99, 99)).filter(_ -> unit.isPart());
        return new Receipt.Done(offset(unit.chunk(), unit.part()), 1, 1, unit.isPart() ? 0 : 1, Map.of(), subtotal, "");
    }

    private static WorkerReport report(Worker worker, TicketId alone) {
        List<WorkerReport.HeldTicket> held = new ArrayList<>();
        worker.runs()
                .forEach((ticket, run) -> held.add(new WorkerReport.HeldTicket(
                        ticket, run.deaths, ticket.equals(alone), (long) (1000 * run.done), 0)));
        return new WorkerReport(0, worker.threads(), 4 * worker.threads(), List.of(Service.values()), held);
    }

    @Override
    public void assign(String worker, int inbox, JobSchedule job, WorkUnit unit) {
        if (random.nextDouble() >= loss) {
            Run run = new Run();
            run.deaths = job.deaths(unit);
            workers.get(worker).runs().putIfAbsent(new TicketId(job.id(), unit), run);
        }
    }

    @Override
    public void withdraw(String worker, int inbox, TicketId ticket) {
        if (random.nextDouble() >= loss) {
            workers.get(worker).runs().remove(ticket);
        }
    }
}
