package dev.ninefold.gateway.submit;

import dev.ninefold.gateway.dispatch.WorkerRegistry;
import dev.ninefold.gateway.journal.JobIds;
import dev.ninefold.gateway.limits.DiskQuota;
import dev.ninefold.gateway.limits.SmallRequestQuota;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.connection.TopicTailer;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.Instruction;
import dev.ninefold.messaging.protocol.Payload;
import dev.ninefold.messaging.protocol.SmallRequestAnswer;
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

/** Sends a small request straight to a worker and waits for the answer, with nothing written to the journal. */
@Singleton
public final class SmallRequestSender {
    /** A worker declines after two seconds, so silence for longer means that it died. */
    private static final Duration TIMEOUT = Duration.ofSeconds(4);

    private static final int BYTES_PER_TRACE = 72;

    private record Pending(Service service, CompletableFuture<SmallRequestAnswer> answer) {}

    private final Publisher publisher;
    private final WorkerRegistry workerRegistry;
    private final DiskQuota disk;
    private final SmallRequestQuota quota = new SmallRequestQuota();
    private final Map<String, Pending> waiting = new ConcurrentHashMap<>();
    private final TopicTailer<SmallRequestAnswer> answers;

    SmallRequestSender(KafkaConnection kafka, Publisher publisher, WorkerRegistry workerRegistry, DiskQuota disk) {
        this.disk = disk;
        this.publisher = publisher;
        this.workerRegistry = workerRegistry;
        answers = new TopicTailer<>(
                kafka, Topic.ANSWERS, TopicTailer.Start.LATEST, SmallRequestAnswer.class, this::deliver);
    }

    void start(@Observes StartupEvent event) {
        answers.start();
    }

    private void deliver(String id, SmallRequestAnswer answer, Instant written) {
        Pending pending = waiting.get(id);
        if (pending != null) {
            pending.answer().complete(answer);
        }
    }

    public boolean isListening() {
        return answers.hasCaughtUp();
    }

    /** Whether an owner may send more small requests for now. */
    public boolean hasRoomFor(String owner) {
        return quota.allows(owner, disk.share(), System.nanoTime());
    }

    /** How many of this gateway's small requests a service's workers have yet to answer. */
    long inFlight(Service service) {
        return waiting.values().stream()
                .filter(pending -> pending.service() == service)
                .count();
    }

    /**
     * The packed results, or empty if the request has to become a job.
     *
     * @param traces the spans of the requests that the chunk serves
     */
    public Optional<Payload> send(String owner, Request request, Task task, Chunk chunk, List<String> traces) {
        if (!task.needsWorker()) {
            return PackedResults.inOnePiece(task, chunk, Cancellation.NEVER).map(PackedResults::lastPiece);
        }
        Instruction.SmallRequest smallRequest =
                new Instruction.SmallRequest(JobIds.next(Instant.now()), owner, request, chunk);
        SmallRequestAnswer answer = workerRegistry
                .next(request.operation().service())
                .filter(_ -> hasRoomFor(owner))
                .map(worker -> sendToWorker(worker, smallRequest, traces))
                .orElseGet(SmallRequestAnswer.Declined::new);
        return switch (answer) {
            case SmallRequestAnswer.Results(Payload results) -> {
                quota.add(owner, results.size());
                yield Optional.of(results);
            }
            case SmallRequestAnswer.Declined() -> Optional.empty();
            case SmallRequestAnswer.Refused(String reason) -> throw new HttpProblem(HttpProblem.BAD_REQUEST, reason);
        };
    }

    private SmallRequestAnswer sendToWorker(
            WorkerRegistry.Address worker, Instruction.SmallRequest smallRequest, List<String> traces) {
        byte[] value = Wire.encode(smallRequest);
        if (value.length + BYTES_PER_TRACE * traces.size() > Wire.MAX_PAYLOAD) {
            return new SmallRequestAnswer.Declined();
        }
        CompletableFuture<SmallRequestAnswer> answer = new CompletableFuture<>();
        waiting.put(
                smallRequest.id(),
                new Pending(smallRequest.request().operation().service(), answer));
        try {
            quota.add(smallRequest.owner(), value.length);
            publisher.sendInstruction(worker.inbox(), worker.worker(), value, traces);
            return answer.completeOnTimeout(
                            new SmallRequestAnswer.Declined(), TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
                    .join();
        } finally {
            waiting.remove(smallRequest.id());
        }
    }

    @PreDestroy
    void close() {
        answers.close();
    }
}
