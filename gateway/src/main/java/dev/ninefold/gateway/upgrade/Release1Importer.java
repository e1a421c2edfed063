package dev.ninefold.gateway.upgrade;

import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.JobIndex;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.limits.DiskQuota;
import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.kafka.KafkaCalls;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.store.DataTopic;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.jboss.logging.Logger;

/**
 * Imports the jobs in release 1.0.0's topics, and leaves those topics unchanged. It is safe to interrupt and run again.
 */
@Singleton
public final class Release1Importer {
    private static final Logger LOG = Logger.getLogger(Release1Importer.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(5);

    /** A gateway of the old release may still be accepting jobs, so its journal is looked at again this often. */
    private static final Duration CHECK_INTERVAL = Duration.ofSeconds(30);

    private static final int THREADS = 8;

    private final KafkaConnection kafka;
    private final Journal journal;
    private final DataTopic data;
    private final DiskQuota disk;
    private final AtomicBoolean denied = new AtomicBoolean();
    private volatile long awaited = -1;
    private volatile Instant nextCheck = Instant.EPOCH;

    Release1Importer(KafkaConnection kafka, Journal journal, DataTopic data, DiskQuota disk) {
        this.kafka = kafka;
        this.journal = journal;
        this.data = data;
        this.disk = disk;
    }

    /** An old journal that this gateway has no right to see counts as absent, and is not asked for again. */
    private long oldJournalEnd() {
        kafka.requireUp();
        String topic = kafka.names().of(Release1Records.JOURNAL);
        if (denied.get()) {
            return 0;
        }
        try {
            KafkaCalls.await(kafka.admin().describeTopics(List.of(topic)).allTopicNames(), TIMEOUT);
        } catch (KafkaUnavailableException e) {
            // Kafka refuses in the same words whether or not the topic exists.
            if (e.isRefusal() && !denied.getAndSet(true)) {
                LOG.warnf(
                        "Kafka does not let this gateway see %s, so no jobs of release 1.0.0 are taken over. If there"
                                + " are any, grant Read on that release's topics and restart the gateways",
                        topic);
            }
            if (e.isRefusal() || e.getCause() instanceof UnknownTopicOrPartitionException) {
                return 0;
            }
            throw e;
        }
        return kafka.endOffset(topic);
    }

    /** Whether the index holds all the jobs that the old topics had when this gateway first looked. */
    public boolean isDone() {
        try {
            awaited = awaited < 0 ? oldJournalEnd() : awaited;
            return journal.index().migrated() >= awaited;
        } catch (KafkaUnavailableException e) {
            return false;
        }
    }

    /** Throws until the import is done, since an old job would be reported as not existing. */
    public void requireDone() {
        if (!isDone()) {
            String reason = awaited < 0 || !journal.hasCaughtUp()
                    ? kafka.unavailableReason().orElse(KafkaUnavailableException.NO_ANSWER)
                    : "the jobs of release 1.0.0 are being taken over";
            throw new KafkaUnavailableException(reason, null);
        }
    }

    /** Copies the jobs that have not been copied. Only the dispatcher's gateway calls this. */
    public void importJobs() {
        if (Instant.now().isBefore(nextCheck)) {
            return;
        }
        long end = oldJournalEnd();
        JobIndex index = journal.current();
        if (end > index.migrated()) {
            try (Release1TopicReader topics = new Release1TopicReader(kafka)) {
                List<Release1Job> jobs = topics.jobs(index.migrated()).stream()
                        .filter(job ->
                                index.entry(job.id).flatMap(Job::acceptance).isEmpty())
                        .toList();
                LOG.infof("Taking over %d jobs of release 1.0.0", jobs.size());
                copy(jobs, topics);
            }
            journal.record("", new JobFact.Migrated(end));
        }
        nextCheck = Instant.now().plus(CHECK_INTERVAL);
    }

    private void copy(List<Release1Job> jobs, Release1TopicReader topics) {
        Map<String, Map<Integer, Release1TopicReader.Location>> chunks =
                topics.chunksOf(jobs.stream().filter(job -> job.ending == null).toList());
        try (ExecutorService threads = Executors.newFixedThreadPool(THREADS)) {
            jobs.stream()
                    .<Future<?>>map(job -> threads.submit(() -> new Release1JobCopier(job, topics, journal, data, disk)
                            .run(chunks.getOrDefault(job.id, Map.of()))))
                    .toList()
                    .forEach(copy -> KafkaCalls.await(copy, Duration.ofDays(1)));
        } catch (KafkaUnavailableException e) {
            LOG.warnf("The jobs of release 1.0.0 must wait (%s)", String.valueOf(e.getCause()));
            throw e;
        }
    }
}
