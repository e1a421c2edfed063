package dev.ninefold.messaging.protocol;

import dev.ninefold.jobs.task.Subtotal;
import dev.ninefold.solve.Status;
import java.util.Map;
import java.util.Optional;

/**
 * A worker's statement of how a ticket ended.
 *
 * @param micros the computing time that it took
 */
public record Receipt(TicketId id, String worker, long micros, Outcome outcome) implements KafkaMessage {
    /** One of the records below. */
    public sealed interface Outcome {}

    /**
     * The results are on disk.
     *
     * @param records the number of results. If the generator fell short, this includes the result that says so, which
     *     {@code puzzles} and {@code tallies} leave out.
     * @param subtotal present for a part of a split count. A part adds no puzzle, since the status follows from all
     *     parts together.
     * @param shortfall why no more puzzles could be made, which ends the job at this chunk; otherwise empty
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

    /** The chunk is a long count, to be assigned in parts. */
    public record Split(int parts) implements Outcome {}

    /** Its results outgrew the ticket's allowance. */
    public record OverAllowance() implements Outcome {}

    /** It cannot be run, so its job fails. */
    public record Failed(String reason) implements Outcome {}
}
