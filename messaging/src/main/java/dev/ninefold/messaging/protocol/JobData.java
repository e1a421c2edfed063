package dev.ninefold.messaging.protocol;

import dev.ninefold.jobs.task.Chunk;
import java.util.List;

/** A record of the data topic. It is found by its offset, and removed with its job. */
public sealed interface JobData extends KafkaMessage {
    /** A chunk of an upload. */
    record Input(Chunk chunk) implements JobData {}

    /** A chunk's packed results or, if they are too large for a record, a piece of them. */
    record Piece(Payload bytes) implements JobData {}

    /** The offsets of the pieces of a chunk's results, if there are several. */
    record PieceList(List<Long> offsets) implements JobData {}

    /** A part of a {@link ChunkIndex}. */
    record IndexPage(ChunkIndex index) implements JobData {}
}
