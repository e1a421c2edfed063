package dev.ninefold.gateway.flow;

import dev.ninefold.gateway.dispatch.WorkerRoster;
import dev.ninefold.gateway.index.JobIds;
import dev.ninefold.gateway.limits.DiskShares;
import dev.ninefold.gateway.limits.PassingBytes;
import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.kafka.TopicTailer;
import dev.ninefold.messaging.wire.Answer;
import dev.ninefold.messaging.wire.Bytes;
import dev.ninefold.messaging.wire.Instruction;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.messaging.worker.PackedResults;
import dev.ninefold.solve.Cancellation;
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
import org.apache.kafka.clients.producer.ProducerRecord;

/** Answers small requests: one record to a worker and one back, with nothing in the journal. */
@Singleton
public final class QuickRequests {
    /** A worker declines after two seconds, so silence for longer means that it died. */
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private final Publisher publisher;
    private final WorkerRoster roster;
    private final DiskShares disk;
    private final PassingBytes passing = new PassingBytes();
    private final Map<String, CompletableFuture<Answer>> waiting = new ConcurrentHashMap<>();
    private final TopicTailer<Answer> answers;

    QuickRequests(Cluster cluster, Publisher publisher, WorkerRoster roster, DiskShares disk) {
        this.disk = disk;
        this.publisher = publisher;
        this.roster = roster;
        answers = new TopicTailer<>(cluster, Topic.ANSWERS, TopicTailer.Start.LATEST, Answer.class, this::deliver);
    }

    void start(@Observes StartupEvent event) {
        answers.start();
    }

    private void deliver(String id, Answer answer, Instant written) {
        CompletableFuture<Answer> asker = waiting.get(id);
        if (asker != null) {
            asker.complete(answer);
        }
    }

    public boolean isListening() {
        return answers.hasCaughtUp();
    }

    /** The packed results, or empty if the request has to become a job. */
    Optional<Bytes> ask(Order order, Chunk chunk) {
        if (!order.task().needsWorker()) {
            return PackedResults.inOnePiece(order.task(), chunk, Cancellation.NEVER)
                    .map(PackedResults::lastPiece);
        }
        Answer answer = roster.next(order.request().operation().service())
                .filter(_ -> passing.allows(order.owner(), disk.share(), System.nanoTime()))
                .map(worker -> askWorker(worker, order, chunk))
                .orElseGet(Answer.Declined::new);
        return switch (answer) {
            case Answer.Results(Bytes results) -> {
                passing.add(order.owner(), results.size());
                yield Optional.of(results);
            }
            case Answer.Declined() -> Optional.empty();
            case Answer.Refused(String reason) -> throw new Problem(Problem.BAD_REQUEST, reason);
        };
    }

    private Answer askWorker(WorkerRoster.Address worker, Order order, Chunk chunk) {
        String id = JobIds.next(Instant.now());
        CompletableFuture<Answer> answer = new CompletableFuture<>();
        waiting.put(id, answer);
        try {
            byte[] question = Wire.encode(new Instruction.Question(id, order.owner(), order.request(), chunk));
            passing.add(order.owner(), question.length);
            publisher.send(new ProducerRecord<>(
                    publisher.names().of(Topic.TICKETS), worker.inbox(), worker.worker(), question));
            return answer.completeOnTimeout(new Answer.Declined(), PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        } finally {
            waiting.remove(id);
        }
    }

    @PreDestroy
    void close() {
        answers.close();
    }
}
