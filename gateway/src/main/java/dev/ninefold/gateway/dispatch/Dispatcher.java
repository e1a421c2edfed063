package dev.ninefold.gateway.dispatch;

import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.JobIndex;
import dev.ninefold.gateway.journal.JobSnapshot;
import dev.ninefold.gateway.journal.JobState;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.limits.DiskQuota;
import dev.ninefold.gateway.scheduling.JobSchedule;
import dev.ninefold.gateway.scheduling.TicketScheduler;
import dev.ninefold.gateway.scheduling.TicketTracker;
import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.connection.TopicTailer;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.Receipt;
import dev.ninefold.messaging.protocol.WorkerReport;
import dev.ninefold.messaging.store.DataTopic;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * Feeds the journal, the workers' reports and their receipts to the scheduler, on one thread. All its state comes from
 * Kafka, so a new dispatcher can take over at any moment.
 */
final class Dispatcher implements WorkerRegistry.Watcher {
    private static final long TICK_MILLIS = 50;

    /** The beans that each new dispatcher is given. */
    @Singleton
    record Dependencies(
            KafkaConnection kafka,
            Publisher publisher,
            DataTopic data,
            Journal journal,
            WorkerRegistry workerRegistry,
            DiskQuota disk) {}

    private final Dependencies dependencies;
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final TicketSender sender;
    private final TicketTracker tracker;
    private final TicketScheduler scheduler;
    private final ProgressWriter writer;
    private long lastTick = WorkerRegistry.now();

    Dispatcher(Dependencies dependencies) {
        this.dependencies = dependencies;
        sender = new TicketSender(
                dependencies.publisher(),
                dependencies.data(),
                dependencies.disk(),
                dependencies.journal().index());
        tracker = new TicketTracker(sender);
        scheduler = new TicketScheduler(tracker);
        writer = new ProgressWriter(dependencies.journal(), dependencies.data(), dependencies.disk());
    }

    /** Dispatches until the thread is interrupted. */
    void run() {
        JobIndex index = dependencies.journal().current();
        if (!dependencies.workerRegistry().hasCaughtUp()) {
            return;
        }
        List<Runnable> unwatch = new ArrayList<>(List.of(index.watch(job -> events.add(() -> jobChanged(job)))));
        try (TopicTailer<Receipt> receipts = new TopicTailer<>(
                dependencies.kafka(), Topic.RECEIPTS, TopicTailer.Start.EARLIEST, Receipt.class, this::received)) {
            index.unfinished().stream().sorted(Comparator.comparing(Job::id)).forEach(this::jobChanged);
            // Replay the receipts, so that work which the last dispatcher did not record in the journal is not redone.
            receipts.start();
            while (!receipts.hasCaughtUp()) {
                handleEvents(TICK_MILLIS);
            }
            unwatch.add(dependencies.workerRegistry().watch(this));
            while (true) {
                handleEvents(tracker.jobs().isEmpty() && writer.isIdle() ? Long.MAX_VALUE : TICK_MILLIS);
                step(WorkerRegistry.now());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            unwatch.forEach(Runnable::run);
        }
    }

    private void handleEvents(long timeoutMillis) throws InterruptedException {
        Runnable first = events.poll(timeoutMillis, TimeUnit.MILLISECONDS);
        if (first != null) {
            List<Runnable> batch = new ArrayList<>(List.of(first));
            events.drainTo(batch);
            batch.forEach(Runnable::run);
        }
    }

    private void step(long now) {
        boolean tick = now - lastTick >= TICK_MILLIS;
        if (tick) {
            lastTick = now;
            tracker.jobs().forEach(writer::noteChange);
        }
        if (dependencies.disk().unavailableReason().isEmpty()) {
            if (tick) {
                scheduler.rebalance(now);
            } else {
                scheduler.fill(now);
            }
        }
        if (dependencies.kafka().isUp()) {
            writer.write(tracker.jobs(), now).forEach(job -> drop(job, now));
        }
    }

    private void drop(JobSchedule job, long now) {
        tracker.remove(job, now);
        sender.forget(job);
    }

    private void jobChanged(Job job) {
        JobSnapshot snapshot = job.snapshot();
        Optional<JobSchedule> known = tracker.job(job.id());
        if (snapshot.state() != JobState.RUNNING) {
            known.ifPresent(schedule -> drop(schedule, WorkerRegistry.now()));
            writer.forget(job.id());
        } else if (!writer.hasEnded(job.id())) {
            // Read this before the spec. Otherwise an acceptance that arrived in between would mark a partial upload as
            // complete.
            boolean accepted = job.acceptance().isPresent();
            JobSchedule schedule =
                    known.orElseGet(() -> new JobSchedule(job.id(), snapshot.spec(), snapshot.progress()));
            schedule.update(job.snapshot().spec(), accepted);
            if (known.isEmpty()) {
                tracker.add(schedule);
            }
            writer.noteChange(schedule);
        }
    }

    private void received(String key, Receipt receipt, Instant written) {
        events.add(() -> {
            tracker.received(receipt, dependencies.disk().refusal(), WorkerRegistry.now());
            tracker.job(receipt.id().job()).ifPresent(writer::noteChange);
        });
    }

    @Override
    public void reported(String id, WorkerReport report, long reportedAt) {
        events.add(() -> tracker.reported(id, report, reportedAt));
    }

    @Override
    public void left(String id) {
        events.add(() -> tracker.left(id));
    }

    @Override
    public void died(String id, WorkerReport last) {
        events.add(() -> tracker.died(id, last));
    }
}
