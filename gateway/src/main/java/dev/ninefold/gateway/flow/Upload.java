package dev.ninefold.gateway.flow;

import dev.ninefold.gateway.index.JobIds;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topics;
import dev.ninefold.messaging.wire.Note;
import dev.ninefold.messaging.worker.ChunkRunner;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Queue;

/** The chunks of one job on their way into Kafka. */
final class Upload {
    /** Chunks sent and not yet acknowledged. The upload waits beyond this, and so the client does. */
    private static final int WINDOW = 3;

    /** A range of puzzles to make, or a part of a count, is a few bytes, so many may be under way. */
    private static final int WINDOW_OF_RANGES = 256;

    private final Instant created = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    private final String id = JobIds.next(created);
    private final Order order;
    private final int lane;
    private final Publisher publisher;
    private final ChunkRunner runner;
    private final Limits limits;
    private final Queue<Publisher.Sending> unconfirmed = new ArrayDeque<>();
    private int chunks;
    private long puzzles;

    Upload(Order order, int lane, Publisher publisher, ChunkRunner runner, Limits limits) {
        this.order = order;
        this.lane = lane;
        this.publisher = publisher;
        this.runner = runner;
        this.limits = limits;
    }

    String id() {
        return id;
    }

    void add(Chunk chunk) {
        puzzles += chunk.size();
        requireWithin(limits, puzzles, chunks + 1);
        requireFewRecords(limits, order.task(), puzzles);
        Note.Work work = new Note.Work(chunks++, order.request(), chunk);
        if (!order.task().needsWorker()) {
            runner.store(id, work);
            return;
        }
        String topic = Topics.bulk(order.request().operation().service(), lane);
        unconfirmed.add(publisher.send(topic, (id.hashCode() >>> 2) + work.number(), id, work));
        while (unconfirmed.size() > (chunk instanceof Chunk.Puzzles ? WINDOW : WINDOW_OF_RANGES)) {
            unconfirmed.remove().confirm();
        }
    }

    static void requireWithin(Limits limits, long puzzles, long chunks) {
        if (puzzles > limits.puzzles()) {
            throw new Problem(
                    Problem.UNPROCESSABLE, "a job may have " + limits.puzzles() + " puzzles (ninefold.limits.puzzles)");
        }
        if (chunks > limits.chunks()) {
            throw new Problem(
                    Problem.UNPROCESSABLE,
                    "a job may have " + limits.chunks() + " chunks (ninefold.limits.chunks); split this one");
        }
    }

    /** Every record is stored, so a task that makes many of each puzzle must say how many. */
    static void requireFewRecords(Limits limits, Task task, long puzzles) {
        if (task.mostRecordsEach() == Long.MAX_VALUE) {
            throw new Problem(Problem.UNPROCESSABLE, "on a server, 'all' needs a 'limit' above 0");
        }
        if (puzzles > limits.puzzles() / task.mostRecordsEach()) {
            throw new Problem(
                    Problem.UNPROCESSABLE,
                    "a job may ask for " + limits.puzzles() + " solutions (ninefold.limits.puzzles); lower 'limit'");
        }
    }

    /** Waits until Kafka holds every chunk, and returns the fact that says so. */
    Note.Accepted seal(Duration retention) throws IOException {
        unconfirmed.forEach(Publisher.Sending::confirm);
        return new Note.Accepted(
                order.request(),
                order.owner(),
                order.retryKey(),
                order.fingerprint().finish(),
                lane,
                chunks,
                puzzles,
                created,
                created.plus(retention));
    }
}
