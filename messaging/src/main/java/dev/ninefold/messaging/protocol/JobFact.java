package dev.ninefold.messaging.protocol;

import java.time.Duration;
import java.time.Instant;

/** What the journal holds. Replaying it gives the state of every job. */
public sealed interface JobFact extends KafkaMessage {
    /** An upload as far as it has come, so that work can begin. It is also the upload's sign of life. */
    record Uploading(JobSpec spec) implements JobFact {}

    /**
     * All of the input is on disk, and the job exists.
     *
     * @param retryKey a digest of the owner and the {@code Idempotency-Key}; empty without one
     * @param digest of the request and its body, when there is a retry key
     */
    record Accepted(JobSpec spec, String retryKey, String digest) implements JobFact {}

    /** How far a running job has come. Each replaces the one before. */
    record Advanced(JobProgress progress) implements JobFact {}

    /**
     * The first of these in the journal is how the job ended.
     *
     * @param error empty unless it failed
     */
    record Ended(Ending ending, String error, JobProgress progress, Instant finished, Instant expires)
            implements JobFact {
        public static Ended now(Ending ending, String error, JobProgress progress, Duration retention) {
            Instant now = Instant.now();
            return new Ended(ending, error, progress, now, now.plus(retention));
        }
    }

    /** The job's data is to go. This stays for a while in place of its other facts, to tell its owner so. */
    record Erased(String owner, Instant time) implements JobFact {}

    /** The jobs that release 1.0.0 accepted before this offset of its journal have been taken over. */
    record Migrated(long offset) implements JobFact {}

    /** The job is to be posted to this URL when it ends. It is written before the acceptance, and removed once that is done. */
    record Callback(String url) implements JobFact {}

    /** The job's results are to go to the replies topic, and so many have. It is written before the acceptance, and removed once all have gone. */
    record Replies(ReturnAddress address, long sent) implements JobFact {}

    /** The events topic has the job's end. */
    record Announced() implements JobFact {}

    /** The job's chunks belong to the trace of this span. */
    record Traced(String parent) implements JobFact {}

    /** The ways in which a job ends. */
    enum Ending {
        DONE,
        /** It failed only because no more puzzles could be made. */
        FELL_SHORT,
        FAILED,
        CANCELLED
    }
}
