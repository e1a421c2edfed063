package dev.ninefold.gateway.flow;

import dev.ninefold.gateway.index.Janitor;
import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.DrawTask;
import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.TopicSettings;
import dev.ninefold.messaging.wire.Bytes;
import dev.ninefold.messaging.wire.Note;
import dev.ninefold.messaging.worker.ChunkRunner;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import org.jboss.logging.Logger;
import org.jboss.logging.MDC;
import org.jspecify.annotations.Nullable;

/** Takes an order in: answers it at once if it is small, and otherwise makes a job of it. */
@Singleton
public final class Intake {
    /** What became of an order. */
    public sealed interface Outcome {
        record Answered(Bytes results) implements Outcome {}

        record Accepted(Job job) implements Outcome {}
    }

    private static final Logger LOG = Logger.getLogger(Intake.class);

    /** A receipt takes about a quarter of this, which leaves room for the last job let in, and for requests. */
    private static final int HEAP_PER_STORED_CHUNK = 1024;

    private final Cluster cluster;
    private final Journal journal;
    private final Janitor janitor;
    private final Questions questions;
    private final Backlog backlog;
    private final Publisher publisher;
    private final ChunkRunner runner;
    private final Limits limits;
    private final TopicSettings settings;

    Intake(
            Cluster cluster,
            Journal journal,
            Janitor janitor,
            Questions questions,
            Backlog backlog,
            Publisher publisher,
            ChunkRunner runner,
            Limits limits,
            TopicSettings settings) {
        this.cluster = cluster;
        this.journal = journal;
        this.janitor = janitor;
        this.questions = questions;
        this.backlog = backlog;
        this.publisher = publisher;
        this.runner = runner;
        this.limits = limits;
        this.settings = settings;
    }

    public Outcome submit(Order order) throws IOException {
        Upload.requireFewRecords(limits, order.task(), 1);
        cluster.requireUp();
        if (order.task() instanceof DrawTask draws) {
            Upload.requireWithin(limits, draws.count(), 0);
        }
        if (!order.retryKey().isEmpty()) {
            Optional<Job> first = journal.current().findRetry(order.retryKey(), Instant.now());
            if (first.isPresent()) {
                return retried(first.get(), order.fingerprint().finish());
            }
        }
        try (Admission admission = new Admission(order)) {
            order.chunks().forEach(admission);
            return admission.finish();
        }
    }

    private static Outcome retried(Job first, String digest) {
        if (!first.seal().digest().equals(digest)) {
            throw new Problem(Problem.UNPROCESSABLE, "this Idempotency-Key was used for a different request");
        }
        return new Outcome.Accepted(first);
    }

    private void requireRoom(Order order, Service service) {
        if (backlog.chunks(service) >= limits.backlog()) {
            throw new Problem(
                    Problem.TOO_MANY,
                    limits.backlog() + " chunks are waiting for the " + service + " (ninefold.limits.backlog)");
        }
        long room = limits.storedChunks().orElse(Runtime.getRuntime().maxMemory() / HEAP_PER_STORED_CHUNK);
        if (journal.index().storedChunks() >= room) {
            throw new Problem(
                    Problem.TOO_MANY,
                    "the jobs that have not expired hold " + room + " chunks (ninefold.limits.stored-chunks)");
        }
        long running = journal.index().running().stream()
                .filter(job -> job.seal().owner().equals(order.owner()))
                .count();
        if (running >= limits.jobsPerKey()) {
            throw new Problem(
                    Problem.TOO_MANY,
                    "a key may have " + limits.jobsPerKey() + " jobs running (ninefold.limits.jobs-per-key)");
        }
    }

    /** Holds the first chunk back until a second shows that the order is not small. */
    private final class Admission implements Consumer<Chunk>, AutoCloseable {
        private final Order order;
        private @Nullable Chunk held;
        private Backlog.@Nullable Claim claim;
        private @Nullable Upload upload;
        private boolean wanted;

        Admission(Order order) {
            this.order = order;
        }

        @Override
        public void accept(Chunk chunk) {
            if (held == null && upload == null) {
                held = chunk;
            } else {
                upload().add(chunk);
            }
        }

        private Upload upload() {
            if (upload == null) {
                Service service = order.request().operation().service();
                requireRoom(order, service);
                claim = backlog.claim(service);
                upload = new Upload(order, claim.lane, publisher, runner, limits);
                janitor.vouchFor(upload.id());
                MDC.put("job", " job=" + upload.id());
                if (held != null) {
                    upload.add(held);
                    held = null;
                }
            }
            return upload;
        }

        Outcome finish() throws IOException {
            if (held != null && !order.wantsJob()) {
                Upload.requireWithin(limits, held.size(), 1);
                Note.Question question = new Note.Question(order.request(), held);
                Optional<Bytes> results = order.task().needsWorker()
                        ? questions.ask(question)
                        : Optional.ofNullable(runner.answer(question).results());
                if (results.isPresent()) {
                    return new Outcome.Answered(results.get());
                }
            }
            String id = upload().id();
            Note.Accepted seal = upload().seal(settings.retention());
            // From here the seal may reach Kafka even if this gateway never hears of it, so the work must go on.
            wanted = true;
            journal.record(id, seal);
            Optional<Job> job = journal.index().find(id, seal.created());
            if (job.isPresent()) {
                LOG.infof("Accepted %s of %d puzzles", order.request().operation(), seal.puzzles());
                return new Outcome.Accepted(job.get());
            }
            wanted = false;
            return retried(
                    journal.index().findRetry(order.retryKey(), seal.created()).orElseThrow(), seal.digest());
        }

        @Override
        public void close() {
            if (claim != null) {
                claim.close();
            }
            if (upload != null) {
                janitor.release(upload.id());
                if (!wanted) {
                    journal.stopWorkers(upload.id());
                }
            }
        }
    }
}
