package dev.ninefold.gateway.dispatch;

import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.JobIndex;
import dev.ninefold.gateway.index.JobState;
import dev.ninefold.gateway.index.JobStatus;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.gateway.limits.DiskShares;
import dev.ninefold.gateway.policy.Dealer;
import dev.ninefold.gateway.policy.JobSchedule;
import dev.ninefold.gateway.policy.TicketBook;
import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.kafka.TopicTailer;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.wire.Receipt;
import dev.ninefold.messaging.wire.WorkerReport;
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
 * Feeds the journal, the workers' reports and their receipts to the dealing policy, on one thread. All that it knows
 * comes from Kafka, so a new one can take over at any moment.
 */
final class Dispatcher implements WorkerRoster.Watcher {
    private static final long TICK_MILLIS = 50;

    /** What a dispatcher works with. */
    @Singleton
    record Parts(
            Cluster cluster,
            Publisher publisher,
            DataTopic data,
            Journal journal,
            WorkerRoster roster,
            DiskShares disk) {}

    private final Parts parts;
    private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
    private final TicketSender sender;
    private final TicketBook book;
    private final Dealer dealer;
    private final ProgressWriter writer;
    private long lastTick = WorkerRoster.now();

    Dispatcher(Parts parts) {
        this.parts = parts;
        sender = new TicketSender(
                parts.publisher(), parts.data(), parts.disk(), parts.journal().index());
        book = new TicketBook(sender);
        dealer = new Dealer(book);
        writer = new ProgressWriter(parts.journal(), parts.data(), parts.disk());
    }

    /** Dispatches until the thread is interrupted. */
    void run() {
        JobIndex index = parts.journal().current();
        if (!parts.roster().hasCaughtUp()) {
            return;
        }
        List<Runnable> unwatch = new ArrayList<>(List.of(index.watch(job -> events.add(() -> jobChanged(job)))));
        try (TopicTailer<Receipt> receipts = new TopicTailer<>(
                parts.cluster(), Topic.RECEIPTS, TopicTailer.Start.EARLIEST, Receipt.class, this::received)) {
            index.unfinished().stream().sorted(Comparator.comparing(Job::id)).forEach(this::jobChanged);
            // Receipts that an earlier dispatcher did not get into the journal need not be earned again.
            receipts.start();
            while (!receipts.hasCaughtUp()) {
                handleEvents(TICK_MILLIS);
            }
            unwatch.add(parts.roster().watch(this));
            while (true) {
                handleEvents(book.jobs().isEmpty() && writer.isIdle() ? Long.MAX_VALUE : TICK_MILLIS);
                step(WorkerRoster.now());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            unwatch.forEach(Runnable::run);
        }
    }

    private void handleEvents(long patienceMillis) throws InterruptedException {
        Runnable first = events.poll(patienceMillis, TimeUnit.MILLISECONDS);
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
            book.jobs().forEach(writer::noteChange);
        }
        if (parts.disk().obstacle().isEmpty()) {
            if (tick) {
                dealer.rebalance(now);
            } else {
                dealer.fill(now);
            }
        }
        if (parts.cluster().isUp()) {
            writer.write(book.jobs(), now).forEach(job -> drop(job, now));
        }
    }

    private void drop(JobSchedule job, long now) {
        book.remove(job, now);
        sender.forget(job);
    }

    private void jobChanged(Job job) {
        JobStatus status = job.status();
        Optional<JobSchedule> known = book.job(job.id());
        if (status.state() != JobState.RUNNING) {
            known.ifPresent(schedule -> drop(schedule, WorkerRoster.now()));
            writer.forget(job.id());
        } else if (!writer.hasEnded(job.id())) {
            // Read before the spec: an acceptance that came in between must not vouch for a part of the upload.
            boolean accepted = job.acceptance().isPresent();
            JobSchedule schedule = known.orElseGet(() -> new JobSchedule(job.id(), status.spec(), status.progress()));
            schedule.update(job.status().spec(), accepted);
            if (known.isEmpty()) {
                book.add(schedule);
            }
            writer.noteChange(schedule);
        }
    }

    private void received(String key, Receipt receipt, Instant written) {
        events.add(() -> {
            book.received(receipt, parts.disk().refusal(), WorkerRoster.now());
            book.job(receipt.id().job()).ifPresent(writer::noteChange);
        });
    }

    @Override
    public void reported(String id, WorkerReport report, long heard) {
        events.add(() -> book.reported(id, report, heard));
    }

    @Override
    public void left(String id) {
        events.add(() -> book.left(id));
    }

    @Override
    public void died(String id, WorkerReport last) {
        events.add(() -> book.died(id, last));
    }
}
