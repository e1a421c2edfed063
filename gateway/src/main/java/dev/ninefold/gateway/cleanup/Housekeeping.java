package dev.ninefold.gateway.cleanup;

import dev.ninefold.gateway.dispatch.Duty;
import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.JobIndex;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.gateway.upgrade.Release1Import;
import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Rounds;
import dev.ninefold.messaging.kafka.TopicSettings;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;

/** Finds the jobs that have expired, failed or been erased, and the uploads that have died, and clears up after them. */
@Singleton
public final class Housekeeping implements Duty {
    private static final Duration ROUND = Duration.ofSeconds(5);

    /** An upload that shows no sign of life for so many rounds is dead. An outage ends a round before it counts. */
    private static final int SILENT_ROUNDS = 12;

    /** Beyond so many, the oldest erased jobs are answered as ones that never were. */
    private static final int REMEMBERED_ERASURES = 50_000;

    private final Cluster cluster;
    private final Publisher publisher;
    private final Journal journal;
    private final Release1Import oldJobs;
    private final Duration retention;

    Housekeeping(
            Cluster cluster, Publisher publisher, Journal journal, Release1Import oldJobs, TopicSettings settings) {
        this.cluster = cluster;
        this.publisher = publisher;
        this.journal = journal;
        this.oldJobs = oldJobs;
        retention = settings.retention();
    }

    @Override
    public Thread start() {
        Compaction compaction = new Compaction(cluster, publisher, retention);
        DataSweeper sweeper = new DataSweeper(cluster, publisher, journal.index(), compaction, retention);
        CompactionPace pace = new CompactionPace(Instant.now());

        Set<Job> swept = Collections.newSetFromMap(new WeakHashMap<>());
        return Rounds.start("housekeeping", ROUND, () -> {
            try {
                oldJobs.takeOver();
            } finally {
                // The old jobs may be waiting for the room that this makes.
                round(sweeper, compaction, pace, swept);
            }
        });
    }

    private void round(DataSweeper sweeper, Compaction compaction, CompactionPace pace, Set<Job> swept) {
        JobIndex index = journal.current();
        Instant now = Instant.now();
        List<Job> gone = new ArrayList<>();
        List<Job> cutShort = new ArrayList<>();
        List<String> keys = new ArrayList<>(index.needlessErasures(REMEMBERED_ERASURES, now));
        for (Job job : index.entries()) {
            // Workers may still be storing chunks that they had when the job ended.
            boolean settled = job.written().plus(ROUND).isBefore(now);
            if (job.isUnreadable()) {
                continue;
            }
            if (job.isGone(now)) {
                if (settled) {
                    gone.add(job);
                }
            } else if (job.acceptance().isEmpty()) {
                if (job.countSilentRound() >= SILENT_ROUNDS) {
                    journal.erase(
                            job.id(),
                            job.statusIfKnown()
                                    .map(status -> status.spec().owner())
                                    .orElse(""));
                }
            } else {
                keys.addAll(job.supersededKeys());
                if (settled && job.status().endedEarly() && !swept.contains(job)) {
                    cutShort.add(job);
                }
            }
        }
        pace.noteFreed(sweeper.sweep(cutShort));
        swept.addAll(cutShort);
        pace.noteFreed(sweeper.sweep(gone.stream().filter(Job::isErased).toList()));
        sweeper.sweep(gone.stream().filter(job -> !job.isErased()).toList());
        // The facts go last, so that whoever keeps house next finds any job whose data is still there.
        // Those of a job that was erased also wait for the reply that says so.
        gone.stream().filter(job -> job.owedReplies().isEmpty()).forEach(job -> keys.addAll(job.keys()));
        journal.remove(keys);
        sweeper.sweepStraysIfDue();
        compaction.keepGoing(pace.isHurried(index.latestErasure(), Instant.now()));
    }
}
