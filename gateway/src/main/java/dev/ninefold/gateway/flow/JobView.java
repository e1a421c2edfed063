package dev.ninefold.gateway.flow;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.ninefold.gateway.index.Job;
import dev.ninefold.gateway.index.JobStatus;
import dev.ninefold.messaging.wire.JobFact;
import dev.ninefold.messaging.wire.JobSpec;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A job as users see it: over HTTP, in a callback and on the events topic. */
public record JobView(
        String id,
        String operation,
        Map<String, String> options,
        String state,
        long total,
        long completed,
        long chunks,
        @JsonProperty("chunks_done") int chunksDone,
        Map<String, Long> tallies,
        Instant created,
        @Nullable Instant finished,
        @Nullable Instant expires,
        @Nullable String error,
        boolean partial,
        @Nullable String waiting) {

    public static JobView of(Job job, Backlog backlog) {
        JobStatus status = job.status();
        JobSpec spec = status.spec();
        JobFact.Ended end = status.end();
        Map<String, Long> tallies = new LinkedHashMap<>();
        new TreeMap<>(status.progress().tallies()).forEach((kind, count) -> tallies.put(kind.toString(), count));
        return new JobView(
                job.id(),
                spec.request().operation().toString(),
                spec.request().options().texts(),
                status.state().toString(),
                spec.puzzles(),
                status.progress().completed(),
                status.chunks(),
                status.progress().chunksDone(),
                tallies,
                spec.created(),
                end == null ? null : end.finished(),
                end == null ? null : end.expires(),
                status.error().orElse(null),
                status.isPartial(),
                end == null ? backlog.holdUp(spec.service()).orElse(null) : null);
    }
}
