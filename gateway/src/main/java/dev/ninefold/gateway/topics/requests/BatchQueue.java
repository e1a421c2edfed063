package dev.ninefold.gateway.topics.requests;

import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.task.Chunk;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;

/**
 * Gathers one service's small requests into batches. No request waits for others: a batch is whatever arrived while the
 * workers were busy. Each combination of operation and options takes its turn, so a flood of one holds up no other.
 */
final class BatchQueue {
    /** How long a batch should take. A worker declines one that takes eight times as long. */
    static final Duration TARGET_TIME = Duration.ofMillis(250);

    private static final int FIRST_COST = 256;

    /**
     * The total size of a batch's messages. Most puzzles pack into less, and a batch that proves too large is split.
     */
    private static final int MAX_BYTES = 400_000;

    private final SequencedMap<Request, Deque<SingleChunkRequest>> byKind = new LinkedHashMap<>();
    private final Deque<RequestBatch> retries = new ArrayDeque<>();
    private long maxCost = FIRST_COST;
    private long sharingCost;
    private int sharing;
    private int alone;

    synchronized void add(SingleChunkRequest request) {
        byKind.computeIfAbsent(request.request().sent(), _ -> new ArrayDeque<>())
                .add(request);
        count(request, 1);
        notifyAll();
    }

    private void count(SingleChunkRequest request, int change) {
        if (request.canShare()) {
            sharing += change;
            sharingCost += change * request.cost();
        } else {
            alone += change;
        }
    }

    /** Splits a batch that a worker has declined, and queues the smaller batches first. */
    synchronized void addSplit(RequestBatch declined) {
        retries.addAll(declined.split());
        notifyAll();
    }

    /** Waits for a batch. */
    synchronized RequestBatch take() throws InterruptedException {
        while (retries.isEmpty() && byKind.isEmpty()) {
            wait();
        }
        if (!retries.isEmpty()) {
            return retries.removeFirst();
        }
        Map.Entry<Request, Deque<SingleChunkRequest>> kind = byKind.pollFirstEntry();
        Deque<SingleChunkRequest> queue = kind.getValue();
        List<SingleChunkRequest> batch = new ArrayList<>();
        long cost = 0;
        long bytes = 0;
        do {
            batch.add(queue.removeFirst());
            cost += batch.getLast().cost();
            bytes += batch.getLast().message().size();
        } while (!queue.isEmpty()
                && queue.getFirst().canShare()
                && cost + queue.getFirst().cost() <= maxCost
                && bytes + queue.getFirst().message().size() <= MAX_BYTES);
        if (!queue.isEmpty()) {
            byKind.putLast(kind.getKey(), queue);
        }
        batch.forEach(request -> count(request, -1));
        return new RequestBatch(batch);
    }

    /** Sizes the next batches by the time that one took, since a puzzle's cost is only a guess. */
    synchronized void recordTime(RequestBatch batch, Duration time) {
        if (time.compareTo(TARGET_TIME) > 0 && batch.requests().size() > 1) {
            maxCost = Math.max(1, batch.cost() * TARGET_TIME.toNanos() / time.toNanos());
        } else if (time.compareTo(TARGET_TIME.dividedBy(2)) < 0) {
            maxCost = Math.min(Chunk.FULL_COST, Math.max(maxCost, 2 * batch.cost()));
        }
    }

    /** About how many batches wait. */
    synchronized long size() {
        return retries.size() + Math.max(byKind.size(), alone + Math.min(sharing, Math.ceilDiv(sharingCost, maxCost)));
    }
}
