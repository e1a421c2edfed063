package dev.ninefold.messaging.protocol;

import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.Service;
import dev.ninefold.jobs.task.GenerateChunkPlan;
import java.time.Instant;
import java.util.Optional;

/**
 * What a job is to do.
 *
 * @param owner a digest of the API key; empty if the gateway has no keys
 * @param partition of the data topic, which holds all of the job's inputs and results
 * @param inputs the stored chunks; empty if the job makes puzzles
 * @param ranges present if the job makes puzzles
 * @param bytes of the stored chunks
 */
public record JobSpec(
        Request request,
        String owner,
        Instant created,
        int partition,
        ChunkIndex inputs,
        Optional<GenerateChunkPlan> ranges,
        long puzzles,
        long bytes) {
    /** The owner of work from the requests topic, which carries no API key. */
    public static final String TOPIC_OWNER = "topic";

    /**
     * Whether a caller who knows a job's id may read the job. For one from the requests topic the id is the proof: it
     * cannot be guessed, and is told only to those who may read the replies or the events, and to the job's callback.
     */
    public static boolean isReadableBy(String owner, String caller) {
        return owner.equals(caller) || owner.equals(TOPIC_OWNER);
    }

    public int chunks() {
        return ranges.map(plan -> Math.toIntExact(plan.chunks())).orElseGet(inputs::chunks);
    }

    public Service service() {
        return request.operation().service();
    }
}
