package dev.ninefold.gateway.cleanup;

import dev.ninefold.gateway.dispatch.DispatcherOnlyWork;
import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.JobIndex;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.upgrade.Release1Importer;
import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.process.BackgroundLoop;
import dev.ninefold.messaging.setup.TopicSettings;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * Periodically finds the jobs that have expired, failed or been erased, and the abandoned uploads, and removes their
 * data and facts.
 */
@Singleton
public final class JobCleaner implements DispatcherOnlyWork {
    private static final Duration INTERVAL = Duration.ofSeconds(5);

    /**
     * An upload with no keep-alive for this many checks is abandoned. Checks during an outage of Kafka do not count.
     */
    private static final int MAX_MISSED_CHECKS = 12;

    /** Beyond this many erased jobs, the oldest are forgotten, and reported as never having existed. */
    private static final int REMEMBERED_ERASURES = 50_000;

    private final KafkaConnection kafka;
    private final Publisher publisher;
    private final Journal journal;
    private final Release1Importer importer;
    private final Duration retention;

    JobCleaner(
            KafkaConnection kafka,
            Publisher publisher,
            Journal journal,
            Release1Importer importer,
            TopicSettings settings) {
        this.kafka = kafka;
        this.publisher = publisher;
        this.journal = journal;
        this.importer = importer;
        retention = settings.retention();
    }

    @Override
    public Thread start() {
        CompactionTrigger compaction = new CompactionTrigger(kafka, publisher, retention);
        DataSweeper sweeper = new DataSweeper(kafka, publisher, journal.index(), compaction, retention);
        CompactionSchedule schedule = new CompactionSchedule(Instant.now());

        Set<Job> swept = Collections.newSetFromMap(new WeakHashMap<>());
        return BackgroundLoop.start("housekeeping", INTERVAL, () -> {
            try {
                importer.importJobs();
            } finally {
                // Even if the import failed: it may be waiting for the disk space that this frees.
                cleanUp(sweeper, compaction, schedule, swept);
            }
        });
    }

    private void cleanUp(
            DataSweeper sweeper, CompactionTrigger compaction, CompactionSchedule schedule, Set<Job> swept) {
        JobIndex index = journal.current();
        Instant now = Instant.now();
        List<Job> gone = new ArrayList<>();
        List<Job> endedEarly = new ArrayList<>();
        List<String> keys = new ArrayList<>(index.obsoleteErasures(REMEMBERED_ERASURES, now));
        for (Job job : index.entries()) {
            // Workers may still be storing chunks that they had when the job ended.
            boolean settled = job.written().plus(INTERVAL).isBefore(now);
            if (job.isUnreadable()) {
                continue;
            }
            if (job.isGone(now)) {
                if (settled) {
                    gone.add(job);
                }
            } else if (job.acceptance().isEmpty()) {
                if (job.countMissedCheck() >= MAX_MISSED_CHECKS) {
                    journal.erase(
                            job.id(),
                            job.snapshotIfKnown()
                                    .map(snapshot -> snapshot.spec().owner())
                                    .orElse(""));
                }
            } else {
                keys.addAll(job.supersededKeys());
                if (settled && job.snapshot().endedEarly() && !swept.contains(job)) {
                    endedEarly.add(job);
                }
            }
        }
        schedule.noteFreed(sweeper.sweep(endedEarly));
        swept.addAll(endedEarly);
        schedule.noteFreed(sweeper.sweep(gone.stream().filter(Job::isErased).toList()));
        sweeper.sweep(gone.stream().filter(job -> !job.isErased()).toList());
        // The facts are removed last, so that the next dispatcher finds any job whose data is still there. An erased
        // job's facts also stay until the reply that reports the erasure has been sent.
        gone.stream().filter(job -> job.owedReplies().isEmpty()).forEach(job -> keys.addAll(job.keys()));
        journal.remove(keys);
        sweeper.sweepOrphansIfDue();
        compaction.update(schedule.isFast(index.latestErasure(), Instant.now()));
    }
}
