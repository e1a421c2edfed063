package dev.ninefold.gateway.topics.requests;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.option.WorkOptions;
import dev.ninefold.jobs.packed.RuleCodec;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.CommonResults;
import dev.ninefold.jobs.task.GenerateChunkPlan;
import dev.ninefold.jobs.task.InputlessTask;
import dev.ninefold.jobs.task.PuzzleTask;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A message whose work fits in one chunk, so that it can be sent as a small request.
 *
 * @param cost out of {@link Chunk#FULL_COST}
 */
record SingleChunkRequest(PendingMessage message, TopicRequest request, Chunk chunk, long cost) {
    /** The heap that a puzzle takes once it has been read, and that each byte of its packed rules adds. */
    private static final int PUZZLE_BYTES = 300;

    private static final int BYTES_PER_PACKED_BYTE = 16;

    /** Empty if it is larger. */
    static Optional<SingleChunkRequest> of(PendingMessage message, TopicRequest request) throws IOException {
        if (request.task() instanceof InputlessTask generating) {
            GenerateChunkPlan plan = generating.planForCluster(1);
            return plan.chunks() > 1
                    ? Optional.empty()
                    : Optional.of(new SingleChunkRequest(
                            message, request, new Chunk.Range(plan.first(), plan.count()), Chunk.FULL_COST));
        }
        PuzzleTask task = (PuzzleTask) request.task();
        List<Entry> entries = new ArrayList<>(1);
        request.forEachEntry(WorkOptions.fromStart(request.request().options(), entries::add));
        long cost = 0;
        for (Entry entry : entries) {
            cost += task.cost(entry);
        }
        return cost > Chunk.FULL_COST
                ? Optional.empty()
                : Optional.of(new SingleChunkRequest(message, request, new Chunk.Puzzles(entries), cost));
    }

    /** About how much heap its puzzles take. A link holds rules in far fewer bytes than they have once read. */
    long heapBytes() {
        long bytes = PUZZLE_BYTES * chunk.size();
        if (chunk instanceof Chunk.Puzzles(List<Entry> entries)) {
            for (Grid puzzle : CommonResults.puzzles(entries)) {
                bytes += (long) BYTES_PER_PACKED_BYTE
                        * RuleCodec.size(puzzle.layout().rules());
            }
        }
        return bytes;
    }

    /**
     * Whether it may share a chunk with other requests. Each puzzle must have exactly one result, or the results could
     * not be matched to their requests.
     */
    boolean canShare() {
        return chunk instanceof Chunk.Puzzles && request.task().mostRecordsEach() == 1 && !request.hasOwnSeed();
    }
}
