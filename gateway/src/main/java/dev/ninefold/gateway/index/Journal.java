package dev.ninefold.gateway.index;

import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Follower;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.TopicSettings;
import dev.ninefold.messaging.kafka.Topics;
import dev.ninefold.messaging.kafka.UnavailableException;
import dev.ninefold.messaging.wire.Note;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.Optional;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;

/** Writes facts to the journal, and keeps the index in step with it. The index changes in no other way. */
@Singleton
public final class Journal {
    private final Publisher publisher;
    private final JobIndex index;
    private final Follower<Note.Fact> follower;

    Journal(Cluster cluster, Publisher publisher, TopicSettings settings) {
        this.publisher = publisher;
        index = new JobIndex(settings.retention());
        follower = new Follower<>(cluster, Topics.JOURNAL, Follower.Start.EARLIEST, Note.Fact.class, index);
    }

    void start(@Observes StartupEvent event) {
        follower.start();
    }

    public boolean hasCaughtUp() {
        return follower.hasCaughtUp();
    }

    /** The index as far as it has got, which is enough for estimates. */
    public JobIndex index() {
        return index;
    }

    /** The index with everything that any gateway or worker had recorded before this call. */
    public JobIndex current() {
        follower.catchUp();
        return index;
    }

    /** Another gateway may have accepted or cancelled a job a moment ago, so only one that has ended is taken as read. */
    public Optional<Job> find(String id) {
        if (!hasCaughtUp()) {
            throw new UnavailableException(null);
        }
        return index.find(id, Instant.now())
                .filter(job -> job.ledger().state() != JobState.RUNNING)
                .or(() -> current().find(id, Instant.now()));
    }

    /** Returns once Kafka holds the fact and the index shows it. */
    public void record(String id, Note.Fact fact) {
        follower.awaitRecord(publisher.send(Topics.JOURNAL, id, fact).confirm().offset());
    }

    /** A repeated call stops the workers again, since the first may have died between its two records. */
    public void cancel(Job job) {
        if (job.ledger().state() == JobState.RUNNING) {
            record(job.id(), new Note.Cancelled(Instant.now()));
        }
        if (job.ledger().state() == JobState.CANCELLED) {
            stopWorkers(job.id()).confirm();
        }
    }

    /** Frees the workers from a job's chunks. */
    public Publisher.Sending stopWorkers(String id) {
        return publisher.send(Topics.STOPS, id, new Note.Stop(0));
    }

    @Liveness
    HealthCheck liveness() {
        return () ->
                HealthCheckResponse.named("journal").status(follower.isAlive()).build();
    }

    @PreDestroy
    void close() {
        follower.close();
    }
}
