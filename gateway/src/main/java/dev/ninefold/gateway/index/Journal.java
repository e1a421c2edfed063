package dev.ninefold.gateway.index;

import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.kafka.TopicSettings;
import dev.ninefold.messaging.kafka.TopicTailer;
import dev.ninefold.messaging.kafka.UnavailableException;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.store.IndexWriter;
import dev.ninefold.messaging.wire.ChunkIndex;
import dev.ninefold.messaging.wire.JobFact;
import dev.ninefold.messaging.wire.JobSpec;
import dev.ninefold.messaging.wire.Progress;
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
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(1);

    private final Publisher publisher;
    private final DataTopic data;
    private final Duration retention;
    private final JobIndex index;
    private final TopicTailer<JobFact> tailer;

    Journal(Cluster cluster, Publisher publisher, DataTopic data, TopicSettings settings) {
        this.publisher = publisher;
        this.data = data;
        retention = settings.retention();
        index = new JobIndex(retention);
        tailer = new TopicTailer<>(cluster, Topic.JOURNAL, TopicTailer.Start.EARLIEST, JobFact.class, index);
    }

    void start(@Observes StartupEvent event) {
        tailer.start();
    }

    public boolean hasCaughtUp() {
        return tailer.hasCaughtUp();
    }

    /** The index as far as it has got, which is enough for estimates. */
    public JobIndex index() {
        return index;
    }

    /** The index with everything that any gateway had recorded before this call. */
    public JobIndex current() {
        tailer.catchUp();
        return index;
    }

    /** Another gateway may have accepted or erased the job a moment ago. While Kafka is away, an end still stands. */
    public Optional<Job> find(String id) {
        try {
            return current().find(id, Instant.now());
        } catch (UnavailableException e) {
            return Optional.of(index.find(id, Instant.now())
                    .filter(job -> hasCaughtUp() && job.status().state() != JobState.RUNNING)
                    .orElseThrow(() -> e));
        }
    }

    /** Begins to write a fact. */
    public Publisher.Sending send(String id, JobFact fact) {
        return publisher.send(Topic.JOURNAL, JournalKey.of(id, fact).toString(), fact);
    }

    /** Returns once the fact is on disk and the index shows it. */
    public void record(String id, JobFact fact) {
        tailer.awaitRecord(send(id, fact).confirm().offset());
    }

    /** The fact that ends a job now, with the results that it has in order. This may write to the job's store. */
    public JobFact.Ended ending(String id, JobSpec spec, JobFact.Ending ending, String error, Progress progress) {
        ChunkIndex results = ending == JobFact.Ending.FAILED
                ? ChunkIndex.EMPTY
                : IndexWriter.finish(progress.results(), data.of(id, spec.partition()));
        // Results that are dropped still count among the chunks that were done.
        int dropped = progress.results().chunks() - results.chunks();
        Progress.Ahead ahead = new Progress.Ahead(dropped, progress.ahead().extraParts() + dropped, 0);
        return JobFact.Ended.now(ending, error, progress.with(results).with(ahead), retention);
    }

    public void cancel(Job job) {
        JobStatus status = job.status();
        if (status.state() == JobState.RUNNING) {
            record(job.id(), ending(job.id(), status.spec(), JobFact.Ending.CANCELLED, "", status.progress()));
        }
    }

    /** Ends a job or an upload, if it still runs, and has its data removed. */
    public void erase(String id, String owner) {
        record(id, new JobFact.Erased(owner, Instant.now()));
    }

    /** As {@link #erase}, but in the background, and through any outage. */
    public void eraseEventually(String id, String owner) {
        Thread.startVirtualThread(() -> {
            while (tailer.isAlive()) {
                try {
                    send(id, new JobFact.Erased(owner, Instant.now())).confirm();
                    return;
                } catch (UnavailableException e) {
                    LockSupport.parkNanos(BETWEEN_TRIES.toNanos());
                }
            }
        });
    }

    /** Removes a fact whose demand has been met, and returns once the index shows that. */
    public void settle(String id, JobFact fact) {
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
                .forEach(Publisher.Sending::confirm);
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
