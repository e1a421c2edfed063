package dev.ninefold.messaging.protocol;

import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.task.Chunk;
import java.util.Optional;

/** A record of the tickets topic, which tells a worker what to do. Its key is the worker's id. */
public sealed interface Instruction extends KafkaMessage {
    /**
     * A unit that was on this many workers when they died is a suspect. It then runs alone, so that further deaths can
     * be blamed on it.
     */
    int DEATHS_BEFORE_ALONE = 2;

    /**
     * Run a unit of a job.
     *
     * @param partition of the data topic
     * @param input the offset of the stored chunk, unless there is a {@code range}
     * @param deaths how many workers' deaths count against this unit
     * @param allowance how many more bytes the job's owner may store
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
