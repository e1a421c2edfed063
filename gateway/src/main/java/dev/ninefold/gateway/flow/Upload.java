package dev.ninefold.gateway.flow;

import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.JobIds;
import dev.ninefold.gateway.index.JobStatus;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.gateway.limits.DiskShares;
import dev.ninefold.gateway.limits.Limits;
import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.RangePlan;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.UnavailableException;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.store.IndexWriter;
import dev.ninefold.messaging.store.JobStore;
import dev.ninefold.messaging.store.StoredResults;
import dev.ninefold.messaging.trace.TraceParents;
import dev.ninefold.messaging.wire.ChunkIndex;
import dev.ninefold.messaging.wire.JobData;
import dev.ninefold.messaging.wire.JobFact;
import dev.ninefold.messaging.wire.JobSpec;
import dev.ninefold.messaging.wire.Progress;
import dev.ninefold.messaging.worker.PackedResults;
import dev.ninefold.solve.Cancellation;
import io.opentelemetry.api.trace.Span;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.jspecify.annotations.Nullable;

/** One job on its way into Kafka. Unless it is accepted, closing it has what it stored removed. */
final class Upload implements AutoCloseable {
    /** Chunks sent and not yet acknowledged. The upload waits beyond this, and so the client does. */
    private static final int WINDOW = 3;

    /** The heap that an upload takes, in chunks as they are stored: those under way, and the next as objects. */
    private static final int CHUNKS_OF_HEAP = 12;

    private static final Duration BETWEEN_FACTS = Duration.ofMillis(100);

    /** What all uploads work with. */
    record Parts(Journal journal, DataTopic data, DiskShares disk, Limits limits) {}

    private record Unconfirmed(Publisher.Sending sending, long puzzles) {}

    private final Instant created = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    private final String id = JobIds.next(created);
    private final Order order;
    private final Parts parts;
    private final int partition;
    private final JobStore store;
    private final Queue<Unconfirmed> unconfirmed = new ArrayDeque<>();
    private ChunkIndex inputs = ChunkIndex.EMPTY;
    private Optional<RangePlan> ranges = Optional.empty();
    private Progress ownResults = Progress.NONE;
    private Optional<String> untoldTrace = TraceParents.of(Span.current());
    private int chunks;
    private long puzzles;
    private long bytes;
    private long lastFact;
    private @Nullable JobSpec told;
    private boolean wanted;

    Upload(Order order, Parts parts) {
        this.order = order;
        this.parts = parts;
        partition = parts.data().partitionFor(id);
        store = parts.data().of(id, partition);
    }

    String id() {
        return id;
    }

    /** Makes this an order for new puzzles, which has nothing to store. */
    void plan(RangePlan plan) {
        ranges = Optional.of(plan);
        puzzles = plan.count();
    }

    void add(Chunk chunk) {
        if (chunks == 0) {
            // So that its data is found and removed, should this gateway die.
            tell();
        }
        puzzles += chunk.size();
        JobSizes.requireWithin(parts.limits(), order.task(), puzzles, chunks + 1L);
        if (order.task().needsWorker()) {
            unconfirmed.add(new Unconfirmed(store.send(chunks, new JobData.Input(chunk)), chunk.size()));
        } else {
            runHere(chunk);
        }
        chunks++;
        while (unconfirmed.size() > WINDOW
                || (!unconfirmed.isEmpty()
                        && unconfirmed.element().sending().acknowledgement().isDone())) {
            confirm(unconfirmed.remove());
        }
        requireRoom();
        if (System.nanoTime() - lastFact > BETWEEN_FACTS.toNanos()) {
            tell();
        }
    }

    private void runHere(Chunk chunk) {
        StoredResults stored = new StoredResults(store, chunks);
        PackedResults results = PackedResults.of(order.task(), chunk, Cancellation.NEVER, stored::add);
        stored.add(results.lastPiece());
        ownResults = ownResults.plus(results.storedAt(stored.finish(), stored.bytes()));
        ownResults = ownResults.with(IndexWriter.fold(ownResults.results(), store));
        stored(stored.bytes());
    }

    private void confirm(Unconfirmed chunk) {
        RecordMetadata stored = chunk.sending().confirm();
        inputs = IndexWriter.fold(inputs.plus(stored.offset(), chunk.puzzles()), store);
        stored(stored.serializedValueSize());
    }

    private void stored(long size) {
        bytes += size;
        order.memory().resize(CHUNKS_OF_HEAP * size);
    }

    private void requireRoom() {
        parts.disk().requireRoom();
        Optional<Job> job = parts.journal().index().entry(id);
        Optional<JobStatus> known = job.flatMap(Job::statusIfKnown);
        if (bytes - known.map(status -> status.spec().bytes()).orElse(0L)
                > parts.disk().allowance(order.owner())) {
            throw new Problem(Problem.TOO_LARGE, parts.disk().refusal());
        } else if (parts.journal().index().wasErased(id, order.owner())) {
            throw interrupted();
        }
        known.flatMap(JobStatus::error).ifPresent(error -> {
            throw new Problem(Problem.UNPROCESSABLE, error);
        });
    }

    static UnavailableException interrupted() {
        return new UnavailableException("the upload was interrupted for too long", null);
    }

    private JobSpec spec(long inputBytes) {
        return new JobSpec(order.request(), order.owner(), created, partition, inputs, ranges, puzzles, inputBytes);
    }

    /** Before the first fact that lets a chunk be dealt. */
    private void tellTrace() {
        untoldTrace.ifPresent(parent -> parts.journal().send(id, new JobFact.Traced(parent)));
        untoldTrace = Optional.empty();
    }

    private synchronized void tell() {
        tellTrace();
        told = spec(bytes);
        lastFact = System.nanoTime();
        keepAlive();
    }

    /** Tells every gateway that this upload goes on. Any thread may call this. */
    synchronized void keepAlive() {
        if (told != null) {
            parts.journal().send(id, new JobFact.Uploading(told));
        }
    }

    /** Returns once all of the job is on disk, and the index shows it. */
    void accept(String digest) {
        while (!unconfirmed.isEmpty()) {
            confirm(unconfirmed.remove());
        }
        if (chunks > 0) {
            requireRoom();
        }
        inputs = IndexWriter.finish(inputs, store);
        JobSpec spec = spec(order.task().needsWorker() ? bytes : 0);
        if (!order.task().needsWorker()) {
            parts.journal().record(id, parts.journal().ending(id, spec, JobFact.Ending.DONE, "", ownResults));
        }
        // The fact may reach Kafka even if this gateway never hears of it. A client with a retry key then finds the
        // job.
        wanted = !order.retryKey().isEmpty();
        synchronized (this) {
            told = spec;
        }
        tellTrace();
        // These come first, so that no job exists without them.
        order.callback()
                .ifPresent(url ->
                        parts.journal().send(id, new JobFact.Callback(url)).confirm());
        order.replyTo()
                .ifPresent(address -> parts.journal()
                        .send(id, new JobFact.Replies(address, 0))
                        .confirm());
        parts.journal().record(id, new JobFact.Accepted(spec, order.retryKey(), digest));
        wanted = true;
        order.memory().resize(0);
    }

    /** Takes back a job that has been accepted. */
    void discard() {
        wanted = false;
    }

    @Override
    public synchronized void close() {
        if (!wanted && told != null) {
            parts.journal().eraseEventually(id, order.owner());
        }
        told = null;
    }
}
