package dev.ninefold.gateway.upgrade;

import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Subtotal;
import dev.ninefold.messaging.protocol.Payload;
import dev.ninefold.messaging.wire.WireFormat;
import dev.ninefold.solve.Status;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Those topics and records of release 1.0.0 that hold stored jobs. Each record's key is its job's id. */
public final class Release1Records {
    // That release had the default prefix, so an installation with another finds no such topics.
    static final String JOURNAL = "journal";
    static final String RESULTS = "results";

    static final WireFormat FORMAT = new WireFormat(
            1,
            Map.of(
                    1, Work.class,
                    4, Piece.class,
                    6, Accepted.class,
                    7, ChunkDone.class,
                    8, Cancelled.class,
                    9, Failed.class,
                    10, PartDone.class,
                    11, Uploading.class));

    private Release1Records() {}

    /** The topic that holds a job's chunks. */
    static String workTopic(Accepted job) {
        return job.request().operation().service() + ".bulk-" + (job.lane() + 1);
    }

    /** A chunk, numbered from 0. Each part of a count is one. */
    public record Work(int number, Request request, Chunk chunk) {}

    /** A piece of one chunk's packed results. */
    public record Piece(Payload bytes) {}

    /** Kafka holds every chunk, and the job exists. */
    public record Accepted(
            Request request,
            String owner,
            String retryKey,
            String digest,
            int lane,
            int chunks,
            long puzzles,
            Instant created,
            Instant expires) {}

    /**
     * A chunk's pieces lie at these offsets of one partition of the results.
     *
     * @param isLast whether the job is done here, however many chunks follow, since no more puzzles could be made
     */
    public record ChunkDone(
            int number,
            int partition,
            List<Long> offsets,
            long records,
            long puzzles,
            Map<Status, Long> tallies,
            boolean isLast,
            Instant time) {}

    /** As {@link ChunkDone}, for a part of a count. */
    public record PartDone(ChunkDone done, Subtotal subtotal) {}

    /** The job was cancelled. */
    public record Cancelled(Instant time) {}

    /** The job failed. */
    public record Failed(String reason, Instant time) {}

    /** An upload's keep-alive. */
    public record Uploading() {}
}
