package dev.ninefold.gateway.submit;

import dev.ninefold.gateway.dispatch.WorkerRegistry;
import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.limits.CallbackAllowlist;
import dev.ninefold.gateway.limits.DiskQuota;
import dev.ninefold.gateway.limits.JobSizeCheck;
import dev.ninefold.gateway.limits.LimitSettings;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.upgrade.Release1Importer;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.run.Chunker;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.GenerateChunkPlan;
import dev.ninefold.jobs.task.InputlessTask;
import dev.ninefold.jobs.task.PuzzleTask;
import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.process.BackgroundLoop;
import dev.ninefold.messaging.process.JobLogContext;
import dev.ninefold.messaging.protocol.Payload;
import dev.ninefold.messaging.store.DataTopic;
import dev.ninefold.messaging.trace.TraceParents;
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
import org.jspecify.annotations.Nullable;

/** Answers a submission at once if it is small, and otherwise makes a job of it. */
@Singleton
public final class JobSubmitter {
    /** What became of a submission. */
    public sealed interface Outcome {
        record Answered(Payload results) implements Outcome {}

        record Accepted(Job job) implements Outcome {}
    }

    private static final Logger LOG = Logger.getLogger(JobSubmitter.class);
    private static final Duration KEEP_ALIVE_INTERVAL = Duration.ofSeconds(10);

    private final KafkaConnection kafka;
    private final Journal journal;
    private final LimitSettings limits;
    private final JobUpload.Dependencies uploadDependencies;
    private final SmallRequestSender smallRequests;
    private final Backlog backlog;
    private final WorkerRegistry workerRegistry;
    private final CallbackAllowlist callbackHosts;
    private final Release1Importer importer;
    private final Set<JobUpload> uploads = ConcurrentHashMap.newKeySet();

    JobSubmitter(
            KafkaConnection kafka,
            Journal journal,
            DataTopic data,
            DiskQuota disk,
            LimitSettings limits,
            SmallRequestSender smallRequests,
            Backlog backlog,
            WorkerRegistry workerRegistry,
            CallbackAllowlist callbackHosts,
            Release1Importer importer) {
        this.callbackHosts = callbackHosts;
        this.kafka = kafka;
        this.journal = journal;
        this.limits = limits;
        uploadDependencies = new JobUpload.Dependencies(journal, data, disk, limits);
        this.smallRequests = smallRequests;
        this.backlog = backlog;
        this.workerRegistry = workerRegistry;
        this.importer = importer;
    }

    void start(@Observes StartupEvent event) {
        BackgroundLoop.start("uploads", KEEP_ALIVE_INTERVAL, () -> uploads.forEach(JobUpload::keepAlive));
    }

    public Outcome submit(Submission submission) throws IOException {
        submission.callback().ifPresent(callbackHosts::require);
        JobSizeCheck.requireWithin(
                limits,
                submission.task(),
                submission.task() instanceof InputlessTask generating ? generating.count() : 1,
                0);
        kafka.requireUp();
        if (!submission.retryKey().isEmpty()) {
            importer.requireDone();
            Optional<Job> first = journal.current().findRetry(submission.retryKey(), Instant.now());
            if (first.isPresent()) {
                return retried(first.get(), submission.body().finish());
            }
        }
        try (SubmissionRun run = new SubmissionRun(submission)) {
            return submission.task() instanceof InputlessTask generating
                    ? run.submitGenerating(generating)
                    : run.submitPuzzles();
        }
    }

    /** Erases the job of a client that left before it learnt the id, unless it has a retry key to find the job by. */
    public void abandon(Submission submission, Job job) {
        if (submission.retryKey().isEmpty()) {
            LOG.info("Its client left before learning of the job, so it is erased");
            journal.eraseEventually(job.id(), submission.owner());
        }
    }

    private static Outcome retried(Job first, String digest) {
        if (!first.acceptance().orElseThrow().digest().equals(digest)) {
            throw new HttpProblem(HttpProblem.UNPROCESSABLE, "this Idempotency-Key was used for a different request");
        }
        return new Outcome.Accepted(first);
    }

    /**
     * Processes one submission. It holds the first chunk back, and starts an upload only when a second shows that the
     * submission is not small.
     */
    private final class SubmissionRun implements Consumer<Chunk>, AutoCloseable {
        private final Submission submission;
        private final Service service;
        private @Nullable Chunk firstChunk;
        private @Nullable JobUpload upload;

        SubmissionRun(Submission submission) {
            this.submission = submission;
            service = submission.request().operation().service();
        }

        private Optional<Payload> tryAsSmallRequest(Chunk chunk) {
            return smallRequests.send(
                    submission.owner(),
                    submission.request(),
                    submission.task(),
                    chunk,
                    TraceParents.of(Span.current()).stream().toList());
        }

        private int threads() {
            return Math.max(1, workerRegistry.threads(service));
        }

        Outcome submitGenerating(InputlessTask task) throws IOException {
            String digest = submission.body().finish();
            GenerateChunkPlan plan = task.planForCluster(threads());
            JobSizeCheck.requireWithin(limits, task, plan.count(), plan.chunks());
            if (plan.chunks() == 1 && !submission.needsJob()) {
                Optional<Payload> results = tryAsSmallRequest(plan.chunk(0));
                if (results.isPresent()) {
                    return new Outcome.Answered(results.get());
                }
            } else if (task.needsTrial()) {
                // A request for no puzzles still makes the worker try the options, and refuse them if they cannot be
                // met.
                tryAsSmallRequest(new Chunk.Range(plan.first(), 0));
            }
            upload().plan(plan);
            return accept(digest);
        }

        Outcome submitPuzzles() throws IOException {
            Chunker chunker =
                    new Chunker((PuzzleTask) submission.task(), threads(), submission.body()::fractionRead, this);
            submission
                    .body()
                    .forEachEntry(WorkOptions.fromStart(submission.request().options(), chunker));
            chunker.flush();
            String digest = submission.body().finish();
            if (firstChunk != null && !submission.needsJob()) {
                JobSizeCheck.requireWithin(limits, submission.task(), firstChunk.size(), 1);
                Optional<Payload> results = tryAsSmallRequest(firstChunk);
                if (results.isPresent()) {
                    return new Outcome.Answered(results.get());
                }
            }
            return accept(digest);
        }

        @Override
        public void accept(Chunk chunk) {
            if (firstChunk == null && upload == null) {
                firstChunk = chunk;
            } else {
                upload().add(chunk);
            }
        }

        private JobUpload upload() {
            if (upload == null) {
                backlog.requireRoom(submission.owner(), service);
                upload = new JobUpload(submission, uploadDependencies);
                uploads.add(upload);
                JobLogContext.enter(upload.id());
                if (firstChunk != null) {
                    upload.add(firstChunk);
                    firstChunk = null;
                }
            }
            return upload;
        }

        private Outcome accept(String digest) {
            JobUpload whole = upload();
            whole.accept(digest);
            Instant now = Instant.now();
            Optional<Job> first = journal.index().findRetry(submission.retryKey(), now);
            if (first.isPresent() && !first.get().id().equals(whole.id())) {
                whole.discard();
                return retried(first.get(), digest);
            }
            Job job = journal.index().find(whole.id(), now).orElseThrow(JobUpload::interrupted);
            LOG.infof(
                    "Accepted %s of %d puzzles",
                    submission.request().operation(), job.snapshot().spec().puzzles());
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
