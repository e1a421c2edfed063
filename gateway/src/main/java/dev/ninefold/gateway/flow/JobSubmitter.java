package dev.ninefold.gateway.flow;

import dev.ninefold.gateway.dispatch.WorkerRoster;
import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.gateway.limits.CallbackHosts;
import dev.ninefold.gateway.limits.DiskShares;
import dev.ninefold.gateway.limits.Limits;
import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.gateway.upgrade.Release1Import;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.run.Chunker;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.GeneratingTask;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.jobs.task.RangePlan;
import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Rounds;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.trace.TraceParents;
import dev.ninefold.messaging.wire.Bytes;
import io.opentelemetry.api.trace.Span;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jboss.logging.Logger;
import org.jboss.logging.MDC;
import org.jspecify.annotations.Nullable;

/** Takes an order in: answers it at once if it is small, and otherwise makes a job of it. */
@Singleton
public final class JobSubmitter {
    /** What became of an order. */
    public sealed interface Outcome {
        record Answered(Bytes results) implements Outcome {}

        record Accepted(Job job) implements Outcome {}
    }

    private static final Logger LOG = Logger.getLogger(JobSubmitter.class);
    private static final Duration BETWEEN_SIGNS_OF_LIFE = Duration.ofSeconds(10);

    private final Cluster cluster;
    private final Journal journal;
    private final Limits limits;
    private final Upload.Parts parts;
    private final QuickRequests quick;
    private final Backlog backlog;
    private final WorkerRoster roster;
    private final CallbackHosts callbackHosts;
    private final Release1Import oldJobs;
    private final Set<Upload> uploads = ConcurrentHashMap.newKeySet();

    JobSubmitter(
            Cluster cluster,
            Journal journal,
            DataTopic data,
            DiskShares disk,
            Limits limits,
            QuickRequests quick,
            Backlog backlog,
            WorkerRoster roster,
            CallbackHosts callbackHosts,
            Release1Import oldJobs) {
        this.callbackHosts = callbackHosts;
        this.cluster = cluster;
        this.journal = journal;
        this.limits = limits;
        parts = new Upload.Parts(journal, data, disk, limits);
        this.quick = quick;
        this.backlog = backlog;
        this.roster = roster;
        this.oldJobs = oldJobs;
    }

    void start(@Observes StartupEvent event) {
        Rounds.start("uploads", BETWEEN_SIGNS_OF_LIFE, () -> uploads.forEach(Upload::keepAlive));
    }

    public Outcome submit(Order order) throws IOException {
        order.callback().ifPresent(callbackHosts::require);
        JobSizes.requireWithin(
                limits, order.task(), order.task() instanceof GeneratingTask generating ? generating.count() : 1, 0);
        cluster.requireUp();
        if (!order.retryKey().isEmpty()) {
            oldJobs.requireDone();
            Optional<Job> first = journal.current().findRetry(order.retryKey(), Instant.now());
            if (first.isPresent()) {
                return retried(first.get(), order.body().finish());
            }
        }
        try (Admission admission = new Admission(order)) {
            return order.task() instanceof GeneratingTask generating ? admission.order(generating) : admission.read();
        }
    }

    /** Takes back the job of a client that has gone without learning its id, and has no retry key to find it by. */
    public void abandon(Order order, Job job) {
        if (order.retryKey().isEmpty()) {
            LOG.info("Its client left before learning of the job, so it is erased");
            journal.eraseEventually(job.id(), order.owner());
        }
    }

    private static Outcome retried(Job first, String digest) {
        if (!first.acceptance().orElseThrow().digest().equals(digest)) {
            throw new Problem(Problem.UNPROCESSABLE, "this Idempotency-Key was used for a different request");
        }
        return new Outcome.Accepted(first);
    }

    /** Holds the first chunk back until a second shows that the order is not small. */
    private final class Admission implements Consumer<Chunk>, AutoCloseable {
        private final Order order;
        private final Service service;
        private @Nullable Chunk held;
        private @Nullable Upload upload;

        Admission(Order order) {
            this.order = order;
            service = order.request().operation().service();
        }

        private Optional<Bytes> ask(Chunk chunk) {
            return quick.ask(
                    order.owner(),
                    order.request(),
                    order.task(),
                    chunk,
                    TraceParents.of(Span.current()).stream().toList());
        }

        private int threads() {
            return Math.max(1, roster.threads(service));
        }

        Outcome order(GeneratingTask task) throws IOException {
            String digest = order.body().finish();
            RangePlan plan = task.planForCluster(threads());
            JobSizes.requireWithin(limits, task, plan.count(), plan.chunks());
            if (plan.chunks() == 1 && !order.needsJob()) {
                Optional<Bytes> results = ask(plan.chunk(0));
                if (results.isPresent()) {
                    return new Outcome.Answered(results.get());
                }
            } else if (task.needsTrial()) {
                // A worker that is asked for no puzzles still tries the order out, and refuses one that is hopeless.
                ask(new Chunk.Range(plan.first(), 0));
            }
            upload().plan(plan);
            return accept(digest);
        }

        Outcome read() throws IOException {
            Chunker chunker = new Chunker((PuzzleTask) order.task(), threads(), order.body()::partRead, this);
            order.body().forEachEntry(WorkOptions.fromStart(order.request().options(), chunker));
            chunker.flush();
            String digest = order.body().finish();
            if (held != null && !order.needsJob()) {
                JobSizes.requireWithin(limits, order.task(), held.size(), 1);
                Optional<Bytes> results = ask(held);
                if (results.isPresent()) {
                    return new Outcome.Answered(results.get());
                }
            }
            return accept(digest);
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
                backlog.requireRoom(order.owner(), service);
                upload = new Upload(order, parts);
                uploads.add(upload);
                MDC.put("job", " job=" + upload.id());
                if (held != null) {
                    upload.add(held);
                    held = null;
                }
            }
            return upload;
        }

        private Outcome accept(String digest) {
            Upload whole = upload();
            whole.accept(digest);
            Instant now = Instant.now();
            Optional<Job> first = journal.index().findRetry(order.retryKey(), now);
            if (first.isPresent() && !first.get().id().equals(whole.id())) {
                whole.discard();
                return retried(first.get(), digest);
            }
            Job job = journal.index().find(whole.id(), now).orElseThrow(Upload::interrupted);
            LOG.infof(
                    "Accepted %s of %d puzzles",
                    order.request().operation(), job.status().spec().puzzles());
            return new Outcome.Accepted(job);
        }

        @Override
        public void close() {
            if (upload != null) {
                uploads.remove(upload);
                upload.close();
            }
        }
    }
}
