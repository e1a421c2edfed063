package dev.ninefold.messaging.worker;

import dev.ninefold.formats.record.BatchConsumer;
import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import dev.ninefold.jobs.packed.PackedWriter;
import dev.ninefold.jobs.run.ResultCounts;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.messaging.protocol.Payload;
import dev.ninefold.messaging.protocol.Receipt;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Status;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;

/**
 * The outcome of running a chunk: the last piece of its packed results, and the counts of all of them.
 *
 * @param shortfall why no more puzzles could be made, which ends the job at this chunk; otherwise empty
 */
public record PackedResults(Payload lastPiece, ResultCounts counts, String shortfall) {
    /** Runs a chunk. Pieces before the last go to {@code fullPieces} as they fill, so memory stays flat. */
    public static PackedResults of(Task task, Chunk chunk, Cancellation cancellation, Consumer<Payload> fullPieces) {
        PieceOutputStream pieces = new PieceOutputStream(fullPieces);
        PackedWriter writer = new PackedWriter(pieces);
        ResultCounts counts = new ResultCounts(task);
        StringBuilder shortfall = new StringBuilder();
        task.run(chunk, cancellation, new BatchConsumer<>() {
            @Override
            public void accept(Result result) {
                counts.add(result);
                task.shortfall(result).ifPresent(shortfall::append);
                Uncheck.run(() -> writer.write(result));
            }

            @Override
            public void acceptAll(List<Result> batch) {
                if (batch instanceof PlainSolutions solutions) {
                    counts.addAll(solutions);
                    Uncheck.run(() -> writer.writeAll(solutions));
                } else {
                    batch.forEach(this);
                }
            }
        });
        Uncheck.run(writer::finish);
        return new PackedResults(pieces.rest(), counts, shortfall.toString());
    }

    /**
     * Runs a small request's chunk. Returns empty if the results are too large for one record or the run is cancelled.
     * It also does if the generator falls short, since only a job can both report that and keep what was made.
     */
    public static Optional<PackedResults> inOnePiece(Task task, Chunk chunk, Cancellation cancellation) {
        try {
            PackedResults results = of(task, chunk, cancellation, _ -> {
                throw new CancellationException();
            });
            return results.shortfall.isEmpty() ? Optional.of(results) : Optional.empty();
        } catch (CancellationException e) {
            return Optional.empty();
        }
    }

    /** The result that reports a shortfall does not count as a puzzle. */
    long puzzles() {
        return counts.puzzles() - (shortfall.isEmpty() ? 0 : 1);
    }

    /** What a receipt says of these results, once all their pieces are stored. */
    public Receipt.Done storedAt(long offset, long bytes) {
        Map<Status, Long> byStatus = new HashMap<>(counts.byStatus());
        if (!shortfall.isEmpty()) {
            byStatus.remove(Status.LIMIT);
        }
        return new Receipt.Done(
                offset,
                bytes,
                counts.records(),
                puzzles(),
                byStatus,
                Optional.ofNullable(counts.subtotal()),
                shortfall);
    }
}
