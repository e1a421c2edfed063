package dev.ninefold.gateway.notify;

import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.gateway.flow.Download;
import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.Journal;
import dev.ninefold.gateway.limits.DiskShares;
import dev.ninefold.gateway.limits.Problem;
import dev.ninefold.gateway.limits.SharedPool;
import dev.ninefold.gateway.topics.PublicProducer;
import dev.ninefold.gateway.topics.Replies;
import dev.ninefold.gateway.topics.ResultJson;
import dev.ninefold.jobs.run.ShortfallFilter;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.store.DataGoneException;
import dev.ninefold.messaging.wire.JobFact;
import dev.ninefold.messaging.wire.ReturnAddress;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.messaging.wire.WireException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Copies the results of a job that came from the requests topic to the replies topic, while the job runs. */
@Singleton
final class JobReplies implements Notice {
    /** How often the journal learns how far the copy has come. What was sent since is repeated after a crash. */
    private static final Duration BETWEEN_CHECKPOINTS = Duration.ofSeconds(2);

    private static final int CHUNKS_AT_ONCE = 8;

    private final Journal journal;
    private final Download download;
    private final PublicProducer producer;
    private final DiskShares disk;
    private final SharedPool memory = new SharedPool(
            (long) CHUNKS_AT_ONCE * Wire.MAX_PAYLOAD, Duration.ofSeconds(30), "other jobs' replies fill the memory");

    JobReplies(Journal journal, Download download, PublicProducer producer, DiskShares disk) {
        this.journal = journal;
        this.download = download;
        this.producer = producer;
        this.disk = disk;
    }

    @Override
    public boolean isOwed(Job job) {
        return job.owedReplies().isPresent();
    }

    @Override
    public void deliver(Job job) throws IOException, InterruptedException {
        Optional<JobFact.Replies> owed = job.owedReplies();
        if (owed.isEmpty()) {
            return;
        }
        Copy copy = new Copy(job, owed.get());
        try (SharedPool.Lease lease = memory.lease("")) {
            download.copy(job, owed.get().sent() + 1, new ShortfallFilter(copy.task, copy), copy::flush, lease);
            copy.finish();
        } catch (DataGoneException | WireException e) {
            Problem lost = job.isErased() ? Problem.jobErased(job.id()) : Problem.of(e);
            copy.endWith(job.status().endedEarly() ? Download.earlyEnd(job) : lost);
        }
        copy.replies.confirm();
        journal.settle(job.id(), owed.get());
    }

    /** Holds each record back until it is known whether it is the last. */
    private final class Copy implements ResultWriter {
        private final Job job;
        private final Task task;
        private final ReturnAddress address;
        private final ResultJson json;
        private final Replies replies;
        private byte @Nullable [] held;
        private long sent;
        private long recorded;
        private long lastCheckpoint = System.nanoTime();

        Copy(Job job, JobFact.Replies owed) throws IOException {
            this.job = job;
            task = job.status().spec().request().task();
            address = owed.address();
            json = new ResultJson(task.report());
            replies = new Replies(producer, address, Optional.of(job.id()));
            sent = owed.sent();
            recorded = sent;
        }

        @Override
        public void write(Result result) throws IOException {
            if (job.isErased()) {
                throw new DataGoneException();
            }
            release(false);
            held = json.of(result);
            checkpointIfDue();
        }

        private void release(boolean last) {
            if (held != null) {
                disk.requireRoom();
                replies.result(++sent, held, last);
                held = null;
            }
        }

        @Override
        public void flush() throws IOException {
            if (task.mostRecordsEach() == 1 && sent + 1 < job.status().spec().puzzles()) {
                release(false);
            }
            checkpointIfDue();
        }

        private void checkpointIfDue() {
            if (sent > recorded
                    && !job.isErased()
                    && System.nanoTime() - lastCheckpoint > BETWEEN_CHECKPOINTS.toNanos()) {
                replies.confirm();
                journal.send(job.id(), new JobFact.Replies(address, sent)).confirm();
                recorded = sent;
                lastCheckpoint = System.nanoTime();
            }
        }

        @Override
        public void finish() {
            if (job.status().endedEarly()) {
                endWith(Download.earlyEnd(job));
            } else if (held == null) {
                endWith(Replies.noResults());
            } else {
                release(true);
            }
        }

        void endWith(Problem problem) {
            release(false);
            replies.problem(problem);
        }
    }
}
