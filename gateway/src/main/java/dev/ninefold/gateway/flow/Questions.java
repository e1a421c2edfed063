package dev.ninefold.gateway.flow;

import dev.ninefold.gateway.index.JobIds;
import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Follower;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topics;
import dev.ninefold.messaging.wire.Bytes;
import dev.ninefold.messaging.wire.Note;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The road for small requests: one record to a worker and one back, with nothing in the journal. */
@Singleton
public final class Questions {
    /** A worker declines after two seconds, so silence for longer means that there is none, or that it died. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Publisher publisher;
    private final Map<String, CompletableFuture<Note.Answer>> waiting = new ConcurrentHashMap<>();
    private final AtomicInteger turn = new AtomicInteger();
    private final Follower<Note.Answer> answers;

    Questions(Cluster cluster, Publisher publisher) {
        this.publisher = publisher;
        answers = new Follower<>(cluster, Topics.ANSWERS, Follower.Start.LATEST, Note.Answer.class, this::deliver);
    }

    void start(@Observes StartupEvent event) {
        answers.start();
    }

    private void deliver(String id, Note.Answer answer) {
        CompletableFuture<Note.Answer> asker = waiting.get(id);
        if (asker != null) {
            asker.complete(answer);
        }
    }

    public boolean isListening() {
        return answers.hasCaughtUp();
    }

    /** The packed results, or empty if the request has to become a job. */
    Optional<Bytes> ask(Note.Question question) {
        String id = JobIds.next(Instant.now());
        CompletableFuture<Note.Answer> answer = new CompletableFuture<>();
        waiting.put(id, answer);
        try {
            publisher.send(
                    Topics.quick(question.request().operation().service()), turn.getAndIncrement(), id, question);
            return Optional.ofNullable(
                    answer.completeOnTimeout(new Note.Answer(null), PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                            .join()
                            .results());
        } finally {
            waiting.remove(id);
        }
    }

    @PreDestroy
    void close() {
        answers.close();
    }
}
