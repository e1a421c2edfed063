package dev.ninefold.gateway.journal;

import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobProgress;
import dev.ninefold.messaging.protocol.JobSpec;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An accepted job, or an upload, at one moment.
 *
 * @param end null while it runs
 */
public record JobSnapshot(JobSpec spec, JobProgress progress, JobFact.@Nullable Ended end) {
    public JobState state() {
        if (end == null) {
            return JobState.RUNNING;
        }
        return switch (end.ending()) {
            case DONE -> JobState.DONE;
            case FELL_SHORT, FAILED -> JobState.FAILED;
            case CANCELLED -> JobState.CANCELLED;
        };
    }

    public boolean endedAs(JobFact.Ending ending) {
        return end != null && end.ending() == ending;
    }

    /** Whether the job has ended early, and what it made can still be read. */
    public boolean isPartial() {
        return endedAs(JobFact.Ending.FELL_SHORT) || endedAs(JobFact.Ending.CANCELLED);
    }

    public boolean endedEarly() {
        return end != null && end.ending() != JobFact.Ending.DONE;
    }

    public Optional<String> error() {
        return Optional.ofNullable(end).map(JobFact.Ended::error).filter(error -> !error.isEmpty());
    }

    /** The chunks and parts in all, as far as is known. */
    public long chunks() {
        return Math.max(progress.chunksOf(spec.chunks()), progress.chunksDone());
    }

    public long chunksLeft() {
        return end == null ? chunks() - progress.chunksDone() : 0;
    }

    /** Whether the data of a chunk is still of use. */
    public boolean keeps(int chunk) {
        if (endedAs(JobFact.Ending.FAILED)) {
            return false;
        }
        return !isPartial()
                || chunk < progress.nextChunk() + (progress.partialCount().isPresent() ? 1 : 0);
    }

    /** The bytes that count against its owner's disk quota. */
    public long storedBytes() {
        if (endedAs(JobFact.Ending.FAILED)) {
            return 0;
        }
        long inputs = isPartial() ? spec.bytes() / Math.max(1, spec.chunks()) * progress.nextChunk() : spec.bytes();
        return inputs + progress.bytes() + progress.outOfOrder().bytes();
    }
}
