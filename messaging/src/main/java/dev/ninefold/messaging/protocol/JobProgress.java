package dev.ninefold.messaging.protocol;

import dev.ninefold.jobs.task.Subtotal;
import dev.ninefold.solve.Status;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The results of a job that can be read in order so far, with their totals.
 *
 * @param results has an entry for each whole chunk and for each part of a split one
 * @param nextChunk every chunk below this is in the results
 * @param partialCount if that next chunk is a split count, the sum of its parts that are in the results
 * @param bytes of the results
 * @param outOfOrder the work that is not yet in the results
 */
public record JobProgress(
        ChunkIndex results,
        int nextChunk,
        Optional<Subtotal> partialCount,
        long completed,
        Map<Status, Long> tallies,
        long bytes,
        OutOfOrder outOfOrder) {
    public static final JobProgress NONE =
            new JobProgress(ChunkIndex.EMPTY, 0, Optional.empty(), 0, Map.of(), 0, OutOfOrder.NONE);

    /**
     * Work that is under way, or that is done but waits for an earlier chunk.
     *
     * @param done chunks and parts
     * @param extraParts how many more of those there are to do because chunks were split
     */
    public record OutOfOrder(int done, int extraParts, long bytes) {
        public static final OutOfOrder NONE = new OutOfOrder(0, 0, 0);
    }

    /** The progress once the next chunk or part is done. */
    public JobProgress plus(Receipt.Done done) {
        Map<Status, Long> sums = new EnumMap<>(Status.class);
        sums.putAll(tallies);
        done.tallies().forEach((status, count) -> sums.merge(status, count, Long::sum));
        long puzzles = completed + done.puzzles();
        Optional<Subtotal> count = done.subtotal()
                .map(part -> partialCount.map(sum -> sum.plus(part)).orElse(part));
        if (count.isPresent() && count.get().isLast()) {
            sums.merge(Subtotal.total(List.of(count.get())).status(), 1L, Long::sum);
            puzzles++;
            count = Optional.empty();
        }
        return new JobProgress(
                results.plus(done.offset(), done.records()),
                count.isPresent() ? nextChunk : nextChunk + 1,
                count,
                puzzles,
                sums,
                bytes + done.bytes(),
                outOfOrder);
    }

    public JobProgress with(ChunkIndex sameResults) {
        return new JobProgress(sameResults, nextChunk, partialCount, completed, tallies, bytes, outOfOrder);
    }

    public JobProgress with(OutOfOrder other) {
        return new JobProgress(results, nextChunk, partialCount, completed, tallies, bytes, other);
    }

    /** The chunks and parts that are done, in order or not. */
    public int chunksDone() {
        return results.chunks() + outOfOrder.done();
    }

    /** The total of chunks and parts, as far as is known, for a job that was cut into {@code chunks} chunks. */
    public long chunksOf(int chunks) {
        return (long) results.chunks() + chunks - nextChunk + outOfOrder.extraParts();
    }
}
