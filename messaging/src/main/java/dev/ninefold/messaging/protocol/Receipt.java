package dev.ninefold.messaging.protocol;

import dev.ninefold.jobs.task.Subtotal;
import dev.ninefold.solve.Status;
import java.util.Map;
import java.util.Optional;

/**
 * What came of a ticket.
 *
 * @param micros the worker's time that it took
 */
public record Receipt(TicketId id, String worker, long micros, Outcome outcome) implements KafkaMessage {
    /** One of the records below. */
    public sealed interface Outcome {}

    /**
     * The results are on disk.
     *
     * @param records includes the marker of a shortfall, which the puzzles and tallies do not
     * @param subtotal present for a part of a count, which adds no puzzle: only all the parts tell its status
     * @param shortfall why the job ends with this chunk, however many follow it; empty if it does not
     */
    public record Done(
            long offset,
            long bytes,
            long records,
            long puzzles,
            Map<Status, Long> tallies,
            Optional<Subtotal> subtotal,
            String shortfall)
            implements Outcome {}

    /** The chunk is a long count, to be dealt in parts. */
    public record Split(int parts) implements Outcome {}

    /** Its results outgrew the ticket's allowance. */
    public record OverAllowance() implements Outcome {}

    /** It cannot be run, so its job fails. */
    public record Failed(String reason) implements Outcome {}
}
