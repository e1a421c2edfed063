package dev.ninefold.gateway.notify;

import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.Journal;
import dev.ninefold.gateway.limits.DiskQuota;
import dev.ninefold.gateway.limits.SharedPool;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.gateway.results.ResultReader;
import dev.ninefold.gateway.topics.replies.PublicTopicProducer;
import dev.ninefold.gateway.topics.replies.ReplySequence;
import dev.ninefold.gateway.topics.replies.ResultJson;
import dev.ninefold.jobs.run.ShortfallFilter;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.ReturnAddress;
import dev.ninefold.messaging.store.DataGoneException;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.messaging.wire.WireException;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Copies the results of a job that came from the requests topic to the replies topic, while the job runs. */
@Singleton
final class ReplyNotification implements Notification {
    /** How often the number of replies sent is written to the journal. Those sent since are repeated after a crash. */
    private static final Duration CHECKPOINT_INTERVAL = Duration.ofSeconds(2);

    private static final int CHUNKS_AT_ONCE = 8;

    private final Journal journal;
    private final ResultReader resultReader;
    private final PublicTopicProducer producer;
    private final DiskQuota disk;
    private final SharedPool memory = new SharedPool(
            (long) CHUNKS_AT_ONCE * Wire.MAX_PAYLOAD, Duration.ofSeconds(30), "other jobs' replies fill the memory");

    ReplyNotification(Journal journal, ResultReader resultReader, PublicTopicProducer producer, DiskQuota disk) {
        this.journal = journal;
        this.resultReader = resultReader;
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
            resultReader.copy(job, owed.get().sent() + 1, new ShortfallFilter(copy.task, copy), copy::flush, lease);
            copy.finish();
        } catch (DataGoneException | WireException e) {
            HttpProblem lost = job.isErased() ? HttpProblem.jobErased(job.id()) : HttpProblem.of(e);
            copy.endWith(job.snapshot().endedEarly() ? ResultReader.earlyEnd(job) : lost);
        }
        copy.replies.confirm();
        journal.markDelivered(job.id(), owed.get());
    }

    /** Holds each record back until it is known whether it is the last. */
    private final class Copy implements ResultWriter {
        private final Job job;
        private final Task task;
        private final ReturnAddress address;
        private final ResultJson json;
        private final ReplySequence replies;
        private byte @Nullable [] held;
        private long sent;
        private long recorded;
        private long lastCheckpoint = System.nanoTime();

        Copy(Job job, JobFact.Replies owed) throws IOException {
            this.job = job;
            task = job.snapshot().spec().request().task();
            address = owed.address();
            json = new ResultJson(task.report());
            replies = new ReplySequence(producer, address, Optional.of(job.id()));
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
            if (task.mostRecordsEach() == 1 && sent + 1 < job.snapshot().spec().puzzles()) {
                release(false);
            }
            checkpointIfDue();
        }

        private void checkpointIfDue() {
            if (sent > recorded
                    && !job.isErased()
                    && System.nanoTime() - lastCheckpoint > CHECKPOINT_INTERVAL.toNanos()) {
                replies.confirm();
                journal.send(job.id(), new JobFact.Replies(address, sent)).confirm();
                recorded = sent;
                lastCheckpoint = System.nanoTime();
            }
        }

        @Override
        public void finish() {
            if (job.snapshot().endedEarly()) {
                endWith(ResultReader.earlyEnd(job));
            } else if (held == null) {
                endWith(ReplySequence.noResults());
            } else {
                release(true);
            }
        }

        void endWith(HttpProblem problem) {
            release(false);
            replies.problem(problem);
        }
    }
}
