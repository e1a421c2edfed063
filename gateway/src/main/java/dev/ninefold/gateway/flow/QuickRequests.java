package dev.ninefold.gateway.flow;

import dev.ninefold.gateway.dispatch.WorkerRoster;
import dev.ninefold.gateway.index.JobIds;
import dev.ninefold.gateway.limits.DiskShares;
import dev.ninefold.gateway.limits.PassingBytes;
import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Answers small requests: one record to a worker and one back, with nothing in the journal. */
@Singleton
public final class QuickRequests {
    /** A worker declines after two seconds, so silence for longer means that it died. */
    private static final Duration PATIENCE = Duration.ofSeconds(4);

    private static final int BYTES_PER_TRACE = 72;

    private record Asked(Service service, CompletableFuture<Answer> answer) {}

    private final Publisher publisher;
    private final WorkerRoster roster;
    private final DiskShares disk;
    private final PassingBytes passing = new PassingBytes();
    private final Map<String, Asked> waiting = new ConcurrentHashMap<>();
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
        Asked asked = waiting.get(id);
        if (asked != null) {
            asked.answer().complete(answer);
        }
    }

    public boolean isListening() {
        return answers.hasCaughtUp();
    }

    /** Whether an owner may send more small requests for now. */
    public boolean hasRoomFor(String owner) {
        return passing.allows(owner, disk.share(), System.nanoTime());
    }

    /** The small requests that a service's workers have from this gateway. */
    long underWay(Service service) {
        return waiting.values().stream()
                .filter(asked -> asked.service() == service)
                .count();
    }

    /**
     * The packed results, or empty if the request has to become a job.
     *
     * @param traces the spans of the requests that the chunk serves
     */
    public Optional<Bytes> ask(String owner, Request request, Task task, Chunk chunk, List<String> traces) {
        if (!task.needsWorker()) {
            return PackedResults.inOnePiece(task, chunk, Cancellation.NEVER).map(PackedResults::lastPiece);
        }
        Instruction.Question question = new Instruction.Question(JobIds.next(Instant.now()), owner, request, chunk);
        Answer answer = roster.next(request.operation().service())
                .filter(_ -> hasRoomFor(owner))
                .map(worker -> askWorker(worker, question, traces))
                .orElseGet(Answer.Declined::new);
        return switch (answer) {
            case Answer.Results(Bytes results) -> {
                passing.add(owner, results.size());
                yield Optional.of(results);
            }
            case Answer.Declined() -> Optional.empty();
            case Answer.Refused(String reason) -> throw new Problem(Problem.BAD_REQUEST, reason);
        };
    }

    private Answer askWorker(WorkerRoster.Address worker, Instruction.Question question, List<String> traces) {
        byte[] value = Wire.encode(question);
        if (value.length + BYTES_PER_TRACE * traces.size() > Wire.MAX_PAYLOAD) {
            return new Answer.Declined();
        }
        CompletableFuture<Answer> answer = new CompletableFuture<>();
        waiting.put(question.id(), new Asked(question.request().operation().service(), answer));
        try {
            passing.add(question.owner(), value.length);
            publisher.instruct(worker.inbox(), worker.worker(), value, traces);
            return answer.completeOnTimeout(new Answer.Declined(), PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        } finally {
            waiting.remove(question.id());
        }
    }

    @PreDestroy
    void close() {
        answers.close();
    }
}
