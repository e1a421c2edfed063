package dev.ninefold.messaging.protocol;

import dev.ninefold.jobs.task.Chunk;
import java.util.List;

/** What the data topic holds. Each record is found by its offset, and goes when its job does. */
public sealed interface JobData extends KafkaMessage {
    /** A chunk of an upload. */
    record Input(Chunk chunk) implements JobData {}

    /** A chunk's packed results or, if they are too large for a record, a piece of them. */
    record Piece(Payload bytes) implements JobData {}

    /** Stands for a chunk whose results are in several pieces. */
    record PieceList(List<Long> offsets) implements JobData {}

    /** A part of a {@link ChunkIndex}. */
    record IndexPage(ChunkIndex index) implements JobData {}
}
