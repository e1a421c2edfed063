package dev.ninefold.gateway.results;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ninefold.gateway.journal.Job;
import dev.ninefold.gateway.journal.JobSnapshot;
import dev.ninefold.gateway.journal.JobState;
import dev.ninefold.gateway.submit.Backlog;
import dev.ninefold.jobs.Operation;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobSpec;
import dev.ninefold.solve.Status;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** A job as users see it: over HTTP, in a callback and on the events topic. */
@Schema(name = "Job")
public record JobView(
        String id,
        Operation operation,

        @Schema(description = "What was asked, with the seed that was chosen.")
        Map<String, String> options,

        JobState state,
        @Schema(description = "Puzzles in all.") long total,
        @Schema(description = "Puzzles done.") long completed,
        long chunks,

        @Schema(description = "Also moves during one large count.") @JsonProperty("chunks_done")
        int chunksDone,

        @Schema(description = "Puzzles done, by status.") Map<Status, Long> tallies,
        Instant created,
        @Schema(nullable = true) @Nullable Instant finished,
        @Schema(nullable = true) @Nullable Instant expires,

        @Schema(nullable = true, description = "Why it failed.") @Nullable
        String error,

        @Schema(description = "It was cancelled or fell short, and what it made can be fetched.")
        boolean partial,

        @Schema(nullable = true, description = "Why a running job cannot advance.") @Nullable
        String waiting) {

    public static JobView of(Job job, Backlog backlog) {
        JobSnapshot snapshot = job.snapshot();
        JobSpec spec = snapshot.spec();
        JobFact.Ended end = snapshot.end();
        return new JobView(
                job.id(),
                spec.request().operation(),
                spec.request().options().texts(),
                snapshot.state(),
                spec.puzzles(),
                snapshot.progress().completed(),
                snapshot.chunks(),
                snapshot.progress().chunksDone(),
                new TreeMap<>(snapshot.progress().tallies()),
                spec.created(),
                end == null ? null : end.finished(),
                end == null ? null : end.expires(),
                snapshot.error().orElse(null),
                snapshot.isPartial(),
                end == null ? backlog.blockedReason(spec.service()).orElse(null) : null);
    }
}
