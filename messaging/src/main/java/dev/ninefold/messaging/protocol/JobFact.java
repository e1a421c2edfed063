package dev.ninefold.messaging.protocol;

import java.time.Duration;
import java.time.Instant;

/** A record of the journal: one fact about a job. Replaying them all gives the state of every job. */
public sealed interface JobFact extends KafkaMessage {
    /**
     * The part of an upload that is stored so far, so that work can begin. It is repeated as the upload's keep-alive.
     */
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

    /**
     * The job's data is to be removed. This fact outlasts the others for a while, so that the owner can be told that
     * the job was erased.
     */
    record Erased(String owner, Instant time) implements JobFact {}

    /** The jobs that release 1.0.0 accepted before this offset of its journal have been imported. */
    record Migrated(long offset) implements JobFact {}

    /**
     * The job is to be posted to this URL when it ends. It is written before the acceptance, and removed once that is
     * done.
     */
    record Callback(String url) implements JobFact {}

    /**
     * The job's results are to go to the replies topic, and {@code sent} of them have. It is written before the
     * acceptance, and removed once all are sent.
     */
    record Replies(ReturnAddress address, long sent) implements JobFact {}

    /** The job's end has been written to the events topic. */
    record Announced() implements JobFact {}

    /** The job's chunks belong to the trace of this span. */
    record Traced(String parent) implements JobFact {}

    /** The ways in which a job ends. */
    enum Ending {
        DONE,
        /** It failed only because the generator could make no more puzzles. Those that it made are kept. */
        FELL_SHORT,
        FAILED,
        CANCELLED
    }
}
