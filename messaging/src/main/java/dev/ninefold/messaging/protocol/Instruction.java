package dev.ninefold.messaging.protocol;

import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.task.Chunk;
import java.util.Optional;

/** What a worker is told. The record's key is the worker's id. */
public sealed interface Instruction extends KafkaMessage {
    /** A unit that this many workers have died with runs alone, so that further deaths show the fault to be its own. */
    int DEATHS_BEFORE_ALONE = 2;

    /**
     * Run a unit of a job.
     *
     * @param partition of the data topic
     * @param input the offset of the stored chunk, unless there is a {@code range}
     * @param deaths how many workers' deaths count against this unit
     * @param allowance the bytes that the owner may still store
     */
    record Ticket(
            TicketId id,
            String owner,
            Request request,
            int partition,
            long input,
            Optional<Chunk.Range> range,
            int deaths,
            long allowance)
            implements Instruction {}

    /** Drop a ticket. */
    record Withdrawal(TicketId id) implements Instruction {}

    /** Answer a small request, which leaves no job behind. */
    record SmallRequest(String id, String owner, Request request, Chunk chunk) implements Instruction {}
}
