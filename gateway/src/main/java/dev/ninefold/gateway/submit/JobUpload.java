package dev.ninefold.gateway.submit;

import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.JobIds;
import dev.ninefold.gateway.journal.JobSnapshot;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.limits.DiskQuota;
import dev.ninefold.gateway.limits.JobSizeCheck;
import dev.ninefold.gateway.limits.LimitSettings;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.GenerateChunkPlan;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobData;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobProgress;
import dev.ninefold.messaging.protocol.JobSpec;
import dev.ninefold.messaging.store.ChunkIndexWriter;
import dev.ninefold.messaging.store.ChunkResultStore;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.store.JobStore;
import dev.ninefold.messaging.trace.TraceParents;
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

/**
 * Stores one job's chunks in Kafka and records the job in the journal. Closing it before it is accepted erases what it
 * stored.
 */
final class JobUpload implements AutoCloseable {
    /**
     * The most chunks that may be sent and not yet acknowledged. Beyond this the upload waits, which slows the client.
     */
    private static final int WINDOW = 3;

    /**
     * An upload's heap, as a multiple of one stored chunk's size. It covers the chunks in flight, and the next one as
     * objects.
     */
    private static final int CHUNKS_OF_HEAP = 12;

    private static final Duration RECORD_INTERVAL = Duration.ofMillis(100);

    /** The beans that each upload is given. */
    record Dependencies(Journal journal, DataTopic data, DiskQuota disk, LimitSettings limits) {}

    private record Unconfirmed(Publisher.PendingSend pendingSend, long puzzles) {}

    private final Instant created = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    private final String id = JobIds.next(created);
    private final Submission submission;
    private final Dependencies dependencies;
    private final int partition;
    private final JobStore store;
    private final Queue<Unconfirmed> unconfirmed = new ArrayDeque<>();
    private ChunkIndex inputs = ChunkIndex.EMPTY;
    private Optional<GenerateChunkPlan> ranges = Optional.empty();
    private JobProgress ownResults = JobProgress.NONE;
    private Optional<String> unrecordedTrace = TraceParents.of(Span.current());
    private int chunks;
    private long puzzles;
    private long bytes;
    private long lastFact;
    private @Nullable JobSpec recordedSpec;
    private boolean keepOnClose;

    JobUpload(Submission submission, Dependencies dependencies) {
        this.submission = submission;
        this.dependencies = dependencies;
        partition = dependencies.data().partitionFor(id);
        store = dependencies.data().of(id, partition);
    }

    String id() {
        return id;
    }

    /** Makes this a job that generates puzzles, and so has no input to store. */
    void plan(GenerateChunkPlan plan) {
        ranges = Optional.of(plan);
        puzzles = plan.count();
    }

    void add(Chunk chunk) {
        if (chunks == 0) {
            // Record the upload first, so that its data is found and removed if this gateway dies.
            recordUploading();
        }
        puzzles += chunk.size();
        JobSizeCheck.requireWithin(dependencies.limits(), submission.task(), puzzles, chunks + 1L);
        if (submission.task().needsWorker()) {
            unconfirmed.add(new Unconfirmed(store.send(chunks, new JobData.Input(chunk)), chunk.size()));
        } else {
            runLocally(chunk);
        }
        chunks++;
        while (unconfirmed.size() > WINDOW
                || (!unconfirmed.isEmpty()
                        && unconfirmed.element().pendingSend().acknowledgement().isDone())) {
            confirm(unconfirmed.remove());
        }
        requireRoom();
        if (System.nanoTime() - lastFact > RECORD_INTERVAL.toNanos()) {
            recordUploading();
        }
    }

    private void runLocally(Chunk chunk) {
        ChunkResultStore stored = new ChunkResultStore(store, chunks);
        PackedResults results = PackedResults.of(submission.task(), chunk, Cancellation.NEVER, stored::add);
        stored.add(results.lastPiece());
        ownResults = ownResults.plus(results.storedAt(stored.finish(), stored.bytes()));
        ownResults = ownResults.with(ChunkIndexWriter.fold(ownResults.results(), store));
        countStored(stored.bytes());
    }

    private void confirm(Unconfirmed chunk) {
        RecordMetadata stored = chunk.pendingSend().confirm();
        inputs = ChunkIndexWriter.fold(inputs.plus(stored.offset(), chunk.puzzles()), store);
        countStored(stored.serializedValueSize());
    }

    private void countStored(long size) {
        bytes += size;
        submission.memory().resize(CHUNKS_OF_HEAP * size);
    }

    private void requireRoom() {
        dependencies.disk().requireRoom();
        Optional<Job> job = dependencies.journal().index().entry(id);
        Optional<JobSnapshot> known = job.flatMap(Job::snapshotIfKnown);
        if (bytes - known.map(snapshot -> snapshot.spec().bytes()).orElse(0L)
                > dependencies.disk().allowance(submission.owner())) {
            throw new HttpProblem(HttpProblem.TOO_LARGE, dependencies.disk().refusal());
        } else if (dependencies.journal().index().wasErased(id, submission.owner())) {
            throw interrupted();
        }
        known.flatMap(JobSnapshot::error).ifPresent(error -> {
            throw new HttpProblem(HttpProblem.UNPROCESSABLE, error);
        });
    }

    static KafkaUnavailableException interrupted() {
        return new KafkaUnavailableException("the upload was interrupted for too long", null);
    }

    private JobSpec spec(long inputBytes) {
        return new JobSpec(
                submission.request(), submission.owner(), created, partition, inputs, ranges, puzzles, inputBytes);
    }

    /** Must come before the first fact that lets a chunk be assigned. */
    private void recordTrace() {
        unrecordedTrace.ifPresent(parent -> dependencies.journal().send(id, new JobFact.Traced(parent)));
        unrecordedTrace = Optional.empty();
    }

    private synchronized void recordUploading() {
        recordTrace();
        recordedSpec = spec(bytes);
        lastFact = System.nanoTime();
        keepAlive();
    }

    /** Tells every gateway that this upload goes on. Any thread may call this. */
    synchronized void keepAlive() {
        if (recordedSpec != null) {
            dependencies.journal().send(id, new JobFact.Uploading(recordedSpec));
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
        inputs = ChunkIndexWriter.finish(inputs, store);
        JobSpec spec = spec(submission.task().needsWorker() ? bytes : 0);
        if (!submission.task().needsWorker()) {
            dependencies
                    .journal()
                    .record(id, dependencies.journal().ending(id, spec, JobFact.Ending.DONE, "", ownResults));
        }
        // The acceptance may reach Kafka even if its acknowledgement is lost. A client with a retry key then finds the
        // job, so it must be kept.
        keepOnClose = !submission.retryKey().isEmpty();
        synchronized (this) {
            recordedSpec = spec;
        }
        recordTrace();
        // These come first, so that no job exists without them.
        submission
                .callback()
                .ifPresent(url -> dependencies
                        .journal()
                        .send(id, new JobFact.Callback(url))
                        .confirm());
        submission
                .replyTo()
                .ifPresent(address -> dependencies
                        .journal()
                        .send(id, new JobFact.Replies(address, 0))
                        .confirm());
        dependencies.journal().record(id, new JobFact.Accepted(spec, submission.retryKey(), digest));
        keepOnClose = true;
        submission.memory().resize(0);
    }

    /** Makes {@link #close} erase the job, even though it has been accepted. */
    void discard() {
        keepOnClose = false;
    }

    @Override
    public synchronized void close() {
        if (!keepOnClose && recordedSpec != null) {
            dependencies.journal().eraseEventually(id, submission.owner());
        }
        recordedSpec = null;
    }
}
