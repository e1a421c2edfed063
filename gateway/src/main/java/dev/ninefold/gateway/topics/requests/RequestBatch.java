package dev.ninefold.gateway.topics.requests;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.jobs.task.Chunk;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;

/** Small requests with the same operation and options, which go to a worker as one chunk. */
record RequestBatch(List<SingleChunkRequest> requests) {
    private static final int SPLIT_INTO = 8;

    TopicRequest common() {
        return requests.getFirst().request();
    }

    long cost() {
        return requests.stream().mapToLong(SingleChunkRequest::cost).sum();
    }

    /** The puzzles keep the numbers that they have in their own requests, so each result is as if it had run alone. */
    Chunk chunk() {
        if (requests.size() == 1) {
            return requests.getFirst().chunk();
        }
        List<Entry> entries = new ArrayList<>();
        requests.forEach(request -> entries.addAll(((Chunk.Puzzles) request.chunk()).entries()));
        return new Chunk.Puzzles(entries);
    }

    /** Splits it into smaller batches, so that a request that is slow or too large holds up fewer others. */
    List<RequestBatch> split() {
        return requests.stream()
                .gather(Gatherers.windowFixed(Math.ceilDiv(requests.size(), SPLIT_INTO)))
                .map(RequestBatch::new)
                .toList();
    }
}
