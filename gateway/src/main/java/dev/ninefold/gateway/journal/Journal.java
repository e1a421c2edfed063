package dev.ninefold.gateway.journal;

import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.connection.TopicTailer;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobProgress;
import dev.ninefold.messaging.protocol.JobSpec;
import dev.ninefold.messaging.setup.TopicSettings;
import dev.ninefold.messaging.store.ChunkIndexWriter;
import dev.ninefold.messaging.store.DataTopic;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;

/** Writes facts to the journal, and keeps the index in step with it. The index changes in no other way. */
@Singleton
public final class Journal {
    private static final Duration RETRY_PAUSE = Duration.ofSeconds(1);

    private final Publisher publisher;
    private final DataTopic data;
    private final Duration retention;
    private final JobIndex index;
    private final TopicTailer<JobFact> tailer;

    Journal(KafkaConnection kafka, Publisher publisher, DataTopic data, TopicSettings settings) {
        this.publisher = publisher;
        this.data = data;
        retention = settings.retention();
        index = new JobIndex(retention);
        tailer = new TopicTailer<>(kafka, Topic.JOURNAL, TopicTailer.Start.EARLIEST, JobFact.class, index);
    }

    void start(@Observes StartupEvent event) {
        tailer.start();
    }

    public boolean hasCaughtUp() {
        return tailer.hasCaughtUp();
    }

    /** The index, which may lag behind the journal. That is enough for estimates. */
    public JobIndex index() {
        return index;
    }

    /** The index with everything that any gateway had recorded before this call. */
    public JobIndex current() {
        tailer.catchUp();
        return index;
    }

    /**
     * Catches up first, since another gateway may have just accepted or erased the job. While Kafka is unavailable, a
     * job that has ended is still found.
     */
    public Optional<Job> find(String id) {
        try {
            return current().find(id, Instant.now());
        } catch (KafkaUnavailableException e) {
            return Optional.of(index.find(id, Instant.now())
                    .filter(job -> hasCaughtUp() && job.snapshot().state() != JobState.RUNNING)
                    .orElseThrow(() -> e));
        }
    }

    /** Begins to write a fact. */
    public Publisher.PendingSend send(String id, JobFact fact) {
        return publisher.send(Topic.JOURNAL, JournalKey.of(id, fact).toString(), fact);
    }

    /** Returns once the fact is on disk and the index shows it. */
    public void record(String id, JobFact fact) {
        tailer.awaitRecord(send(id, fact).confirm().offset());
    }

    /**
     * Builds the fact that ends a job now, with the results that are in order so far. This may write index pages to the
     * job's store.
     */
    public JobFact.Ended ending(String id, JobSpec spec, JobFact.Ending ending, String error, JobProgress progress) {
        ChunkIndex results = ending == JobFact.Ending.FAILED
                ? ChunkIndex.EMPTY
                : ChunkIndexWriter.finish(progress.results(), data.of(id, spec.partition()));
        // Results that are dropped still count among the chunks that were done.
        int dropped = progress.results().chunks() - results.chunks();
        JobProgress.OutOfOrder ahead =
                new JobProgress.OutOfOrder(dropped, progress.outOfOrder().extraParts() + dropped, 0);
        return JobFact.Ended.now(ending, error, progress.with(results).with(ahead), retention);
    }

    public void cancel(Job job) {
        JobSnapshot snapshot = job.snapshot();
        if (snapshot.state() == JobState.RUNNING) {
            record(job.id(), ending(job.id(), snapshot.spec(), JobFact.Ending.CANCELLED, "", snapshot.progress()));
        }
    }

    /** Ends a job or an upload, if it still runs, and marks its data for removal. */
    public void erase(String id, String owner) {
        record(id, new JobFact.Erased(owner, Instant.now()));
    }

    /** As {@link #erase}, but in the background, retrying through any outage. */
    public void eraseEventually(String id, String owner) {
        Thread.startVirtualThread(() -> {
            while (tailer.isAlive()) {
                try {
                    send(id, new JobFact.Erased(owner, Instant.now())).confirm();
                    return;
                } catch (KafkaUnavailableException e) {
                    LockSupport.parkNanos(RETRY_PAUSE.toNanos());
                }
            }
        });
    }

    /** Removes the fact that asked for a callback or for replies, and returns once the index shows that. */
    public void markDelivered(String id, JobFact fact) {
        tailer.awaitRecord(publisher
                .remove(Topic.JOURNAL, 0, JournalKey.of(id, fact).toString())
                .confirm()
                .offset());
    }

    /** Removes facts for good, in order. */
    public void remove(List<String> keys) {
        keys.stream()
                .map(key -> publisher.remove(Topic.JOURNAL, 0, key))
                .toList()
                .forEach(Publisher.PendingSend::confirm);
    }

    @Liveness
    HealthCheck liveness() {
        return () ->
                HealthCheckResponse.named("journal").status(tailer.isAlive()).build();
    }

    @PreDestroy
    void close() {
        tailer.close();
    }
}
