package dev.ninefold.gateway.topics;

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
 * Gathers one service's small requests into batches. None waits for others to arrive: a batch is what has come while
 * the workers were busy. Kinds of request take turns, so a flood of one holds up no other.
 */
final class BatchQueue {
    /** How long a batch should take. A worker declines one that takes eight times as long. */
    static final Duration AIM = Duration.ofMillis(250);

    private static final int FIRST_COST = 256;

    /** Of the messages. Most puzzles pack into less, and a batch that proves too large is split. */
    private static final int MAX_BYTES = 400_000;

    private final SequencedMap<Request, Deque<SmallRequest>> byKind = new LinkedHashMap<>();
    private final Deque<Batch> pieces = new ArrayDeque<>();
    private long mostCost = FIRST_COST;
    private long sharingCost;
    private int sharing;
    private int alone;

    synchronized void add(SmallRequest request) {
        byKind.computeIfAbsent(request.request().sent(), _ -> new ArrayDeque<>())
                .add(request);
        count(request, 1);
        notifyAll();
    }

    private void count(SmallRequest request, int change) {
        if (request.canShare()) {
            sharing += change;
            sharingCost += change * request.cost();
        } else {
            alone += change;
        }
    }

    /** Takes back a batch that a worker has declined, in pieces. */
    synchronized void addPieces(Batch declined) {
        pieces.addAll(declined.split());
        notifyAll();
    }

    /** Waits for a batch. */
    synchronized Batch take() throws InterruptedException {
        while (pieces.isEmpty() && byKind.isEmpty()) {
            wait();
        }
        if (!pieces.isEmpty()) {
            return pieces.removeFirst();
        }
        Map.Entry<Request, Deque<SmallRequest>> kind = byKind.pollFirstEntry();
        Deque<SmallRequest> queue = kind.getValue();
        List<SmallRequest> batch = new ArrayList<>();
        long cost = 0;
        long bytes = 0;
        do {
            batch.add(queue.removeFirst());
            cost += batch.getLast().cost();
            bytes += batch.getLast().message().size();
        } while (!queue.isEmpty()
                && queue.getFirst().canShare()
                && cost + queue.getFirst().cost() <= mostCost
                && bytes + queue.getFirst().message().size() <= MAX_BYTES);
        if (!queue.isEmpty()) {
            byKind.putLast(kind.getKey(), queue);
        }
        batch.forEach(request -> count(request, -1));
        return new Batch(batch);
    }

    /** Sizes the next batches by the time that one took, since a puzzle's cost is only a guess. */
    synchronized void took(Batch batch, Duration time) {
        if (time.compareTo(AIM) > 0 && batch.requests().size() > 1) {
            mostCost = Math.max(1, batch.cost() * AIM.toNanos() / time.toNanos());
        } else if (time.compareTo(AIM.dividedBy(2)) < 0) {
            mostCost = Math.min(Chunk.FULL_COST, Math.max(mostCost, 2 * batch.cost()));
        }
    }

    /** About how many batches wait. */
    synchronized long size() {
        return pieces.size() + Math.max(byKind.size(), alone + Math.min(sharing, Math.ceilDiv(sharingCost, mostCost)));
    }
}
