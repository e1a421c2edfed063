package dev.ninefold.gateway.upgrade;

import dev.ninefold.jobs.task.Subtotal;
import dev.ninefold.messaging.protocol.JobFact;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What release 1.0.0's journal says of one job. The first fact that ends the job stands. */
final class Release1Job {
    /** A chunk that is done. */
    record Stored(Release1Records.ChunkDone done, Optional<Subtotal> subtotal) {}

    final String id;
    Release1Records.@Nullable Accepted acceptance;
    long acceptedAt;
    JobFact.@Nullable Ending ending;
    String error = "";
    Instant latest = Instant.EPOCH;

    /** The results that can be read in order. */
    final List<Stored> results = new ArrayList<>();

    private final Map<Integer, Stored> ahead = new HashMap<>();
    private int chunks = Integer.MAX_VALUE;

    Release1Job(String id) {
        this.id = id;
    }

    void apply(Object fact, long offset) {
        if (fact instanceof Release1Records.Accepted accepted && acceptance == null) {
            acceptance = accepted;
            acceptedAt = offset;
        }
        if (ending != null) {
            return;
        }
        switch (fact) {
            case Release1Records.Accepted accepted -> {
                chunks = Math.min(chunks, accepted.chunks());
                touch(accepted.created());
            }
            case Release1Records.ChunkDone done -> receive(new Stored(done, Optional.empty()));
            case Release1Records.PartDone part -> receive(new Stored(part.done(), Optional.of(part.subtotal())));
            case Release1Records.Cancelled(Instant time) -> {
                ending = JobFact.Ending.CANCELLED;
                touch(time);
            }
            case Release1Records.Failed(String reason, Instant time) -> {
                ending = JobFact.Ending.FAILED;
                error = reason;
                touch(time);
            }
            default -> {}
        }
        if (ending == null && results.size() >= chunks) {
            ending = JobFact.Ending.DONE;
        }
    }

    private void receive(Stored result) {
        int number = result.done().number();
        if (number < results.size() || number >= chunks || ahead.putIfAbsent(number, result) != null) {
            return;
        }
        touch(result.done().time());
        if (result.done().isLast()) {
            chunks = number + 1;
        }
        while (results.size() < chunks && ahead.containsKey(results.size())) {
            results.add(Objects.requireNonNull(ahead.remove(results.size())));
        }
    }

    private void touch(Instant time) {
        latest = time.isAfter(latest) ? time : latest;
    }
}
