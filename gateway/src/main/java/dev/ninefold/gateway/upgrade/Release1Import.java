package dev.ninefold.gateway.upgrade;

import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.JobIndex;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.gateway.limits.DiskShares;
import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.KafkaCalls;
import dev.ninefold.messaging.kafka.UnavailableException;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.wire.JobFact;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jboss.logging.Logger;

/** Takes over the jobs in release 1.0.0's topics, which it leaves as they are. It may be cut off and run again. */
@Singleton
public final class Release1Import {
    private static final Logger LOG = Logger.getLogger(Release1Import.class);
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** A gateway of the old release may still be accepting jobs, so its journal is looked at again this often. */
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(30);

    private static final int THREADS = 8;

    private final Cluster cluster;
    private final Journal journal;
    private final DataTopic data;
    private final DiskShares disk;
    private volatile boolean denied;
    private volatile long awaited = -1;
    private volatile Instant nextLook = Instant.EPOCH;

    Release1Import(Cluster cluster, Journal journal, DataTopic data, DiskShares disk) {
        this.cluster = cluster;
        this.journal = journal;
        this.data = data;
        this.disk = disk;
    }

    /** An old journal that this gateway has no right to see counts as absent, and is not asked for again. */
    private long oldJournalEnd() {
        cluster.requireUp();
        String topic = cluster.names().of(Release1.JOURNAL);
        if (denied) {
            return 0;
        }
        try {
            KafkaCalls.await(cluster.admin().describeTopics(List.of(topic)).allTopicNames(), PATIENCE);
        } catch (UnavailableException e) {
            denied = e.isRefusal();
            if (denied || e.getCause() instanceof UnknownTopicOrPartitionException) {
                return 0;
            }
            throw e;
        }
        return cluster.end(topic);
    }

    /** Whether the index holds all the jobs that the old topics had when this gateway first looked. */
    public boolean isDone() {
        try {
            awaited = awaited < 0 ? oldJournalEnd() : awaited;
            return journal.index().migrated() >= awaited;
        } catch (UnavailableException e) {
            return false;
        }
    }

    /** Until then, an old job would be answered as one that does not exist. */
    public void requireDone() {
        if (!isDone()) {
            String reason = awaited < 0 || !journal.hasCaughtUp()
                    ? cluster.obstacle().orElse(UnavailableException.NO_ANSWER)
                    : "the jobs of release 1.0.0 are being taken over";
            throw new UnavailableException(reason, null);
        }
    }

    /** Copies the jobs that have not been copied. Only the gateway that keeps house calls this. */
    public void takeOver() {
        if (Instant.now().isBefore(nextLook)) {
            return;
        }
        long end = oldJournalEnd();
        JobIndex index = journal.current();
        if (end > index.migrated()) {
            try (Release1Topics topics = new Release1Topics(cluster)) {
                List<Release1Job> jobs = topics.jobs(index.migrated()).stream()
                        .filter(job ->
                                index.entry(job.id).flatMap(Job::acceptance).isEmpty())
                        .toList();
                LOG.infof("Taking over %d jobs of release 1.0.0", jobs.size());
                copy(jobs, topics);
            }
            journal.record("", new JobFact.Migrated(end));
        }
        nextLook = Instant.now().plus(BETWEEN_LOOKS);
    }

    private void copy(List<Release1Job> jobs, Release1Topics topics) {
        Map<String, Map<Integer, Release1Topics.Place>> chunks =
                topics.chunksOf(jobs.stream().filter(job -> job.ending == null).toList());
        try (ExecutorService threads = Executors.newFixedThreadPool(THREADS)) {
            jobs.stream()
                    .<Future<?>>map(job -> threads.submit(() -> new Release1Copy(job, topics, journal, data, disk)
                            .run(chunks.getOrDefault(job.id, Map.of()))))
                    .toList()
                    .forEach(copy -> KafkaCalls.await(copy, Duration.ofDays(1)));
        } catch (UnavailableException e) {
            LOG.warnf("The jobs of release 1.0.0 must wait (%s)", String.valueOf(e.getCause()));
            throw e;
        }
    }
}
