package dev.ninefold.gateway.scheduling;

import dev.ninefold.jobs.Service;
import dev.ninefold.messaging.protocol.WorkUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Decides which job gets the next ticket. Owners get equal numbers of outstanding tickets, and so equal shares of the
 * workers' time. Between owners with equally many, the one that has had the least time goes first.
 *
 * <p>An owner's newest job gets half of that owner's tickets until it has had {@link #SHORT_JOB_MILLIS}, and its first
 * ticket comes before those of the owner's other services. So a short job overtakes any number of long ones. The other
 * tickets go to the job that has had the least time.
 */
final class FairShareQueue {
    private static final double SHORT_JOB_MILLIS = 4000;

    /**
     * An owner's jobs may together have this many units done that wait for earlier ones, beyond what keeps the workers
     * busy.
     */
    private static final int OUT_OF_ORDER_PER_OWNER = 16_384;

    /** The next unit of the job whose turn it is among its owner's jobs. */
    record Turn(JobSchedule job, WorkUnit unit) {}

    private record QueueId(String owner, Service service) {}

    /** One owner's jobs for one service, oldest first. */
    private static final class JobQueue {
        final List<JobSchedule> jobs = new ArrayList<>();
        double used;
        int tickets;
        long lastTurn;
    }

    private final Map<QueueId, JobQueue> queues = new HashMap<>();
    private long turns;

    private static QueueId idOf(JobSchedule job) {
        return new QueueId(job.spec().owner(), job.spec().service());
    }

    private JobQueue queueOf(JobSchedule job) {
        return Objects.requireNonNull(queues.get(idOf(job)));
    }

    void add(JobSchedule job) {
        double level = leastUsed(job.spec().service());
        JobQueue queue = queues.computeIfAbsent(idOf(job), _ -> new JobQueue());
        if (queue.jobs.isEmpty()) {
            queue.used = level;
        }
        job.time.start = queue.jobs.stream()
                .mapToDouble(other -> other.time.rank(0))
                .min()
                .orElse(0);
        queue.jobs.add(job);
    }

    void remove(JobSchedule job) {
        JobQueue queue = queueOf(job);
        queue.jobs.remove(job);
        if (queue.jobs.isEmpty()) {
            queues.remove(idOf(job));
        }
    }

    void ticketAssigned(JobSchedule job) {
        queueOf(job).tickets++;
        queueOf(job).lastTurn = ++turns;
    }

    void ticketReturned(JobSchedule job) {
        queueOf(job).tickets--;
    }

    void charge(JobSchedule job, double millis) {
        job.time.used += millis;
        queueOf(job).used += millis;
    }

    /** Whether a job is its owner's newest, and may yet prove short. */
    boolean isFavoured(JobSchedule job) {
        return job.time.used < SHORT_JOB_MILLIS && queueOf(job).jobs.getLast().equals(job);
    }

    /** How many outstanding tickets an owner has for some services. */
    int tickets(String owner, List<Service> services) {
        int tickets = 0;
        for (Service service : services) {
            JobQueue queue = queues.get(new QueueId(owner, service));
            tickets += queue == null ? 0 : queue.tickets;
        }
        return tickets;
    }

    private double leastUsed(Service service) {
        return queues.entrySet().stream()
                .filter(entry -> entry.getKey().service() == service)
                .mapToDouble(entry -> entry.getValue().used)
                .min()
                .orElse(0);
    }

    /** The next unit of each owner that has work for some services, in the order in which they should be served. */
    List<Turn> turns(List<Service> services, int outOfOrderForWorkers) {
        List<Turn> waiting = new ArrayList<>();
        queues.forEach((id, queue) -> {
            if (services.contains(id.service())) {
                turnOf(queue, outOfOrderForWorkers + OUT_OF_ORDER_PER_OWNER / queue.jobs.size())
                        .ifPresent(waiting::add);
            }
        });
        if (waiting.size() > 1) {
            Map<Service, Double> levels = new EnumMap<>(Service.class);
            waiting.sort(Comparator.<Turn>comparingInt(
                            turn -> tickets(turn.job().spec().owner(), services))
                    .thenComparing(turn -> !(turn.job().assigned.isEmpty() && isFavoured(turn.job())))
                    .thenComparingInt(turn -> queueOf(turn.job()).tickets)
                    .thenComparingDouble(turn -> queueOf(turn.job()).used
                            - levels.computeIfAbsent(turn.job().spec().service(), this::leastUsed))
                    .thenComparingLong(turn -> queueOf(turn.job()).lastTurn));
        }
        return waiting;
    }

    private static Optional<Turn> turnOf(JobQueue queue, int maxOutOfOrder) {
        Turn leastServed = null;
        boolean newest = true;
        for (JobSchedule job : queue.jobs.reversed()) {
            Optional<Turn> turn = job.next(maxOutOfOrder).map(unit -> new Turn(job, unit));
            if (turn.isEmpty()) {
                continue;
            }
            if (newest && job.time.used < SHORT_JOB_MILLIS) {
                newest = false;
                if (2 * job.assigned.size() < queue.tickets) {
                    return turn;
                }
            }
            if (leastServed == null || rank(job) <= rank(leastServed.job())) {
                leastServed = turn.get();
            }
        }
        return Optional.ofNullable(leastServed);
    }

    private static double rank(JobSchedule job) {
        return job.time.rank(job.assigned.size());
    }
}
