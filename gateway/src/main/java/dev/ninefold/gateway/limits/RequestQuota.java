package dev.ninefold.gateway.limits;

import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.messaging.process.HeapBudget;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Shares a gateway's request slots and heap among the API keys. */
@Singleton
public final class RequestQuota {
    private static final int HEAP_DIVISOR = 5;

    /** A stream holds its memory for one chunk at a time, so a short wait is likely to find some. */
    private static final Duration STREAM_TIMEOUT = Duration.ofSeconds(10);

    private final SharedPool slots;
    private final SharedPool streams;
    private final SharedPool books;

    /**
     * What one request holds until it ends.
     *
     * @param stream bytes of heap for the chunks of an upload or a download
     * @param book bytes of heap for a document, which is held whole
     */
    public record Leases(SharedPool.Lease slot, SharedPool.Lease stream, SharedPool.Lease book)
            implements AutoCloseable {
        @Override
        public void close() {
            book.close();
            stream.close();
            slot.close();
        }
    }

    RequestQuota(LimitSettings limits, HeapBudget heap) {
        long bytes = limits.memoryBytes().orElse(heap.bytes() / HEAP_DIVISOR);
        String setting = " fill this key's share of the gateway's memory (ninefold.limits.memory-bytes)";
        slots = new SharedPool(
                limits.requests(),
                Duration.ZERO,
                "this key has its share of " + limits.requests() + " open requests (ninefold.limits.requests)");
        streams = new SharedPool(bytes, STREAM_TIMEOUT, "open uploads and downloads" + setting);
        books = new SharedPool(bytes, Duration.ZERO, "books that are being sent" + setting);
    }

    /** Lets a request in at once, or throws an {@link HttpProblem}. */
    public Leases admit(String owner) {
        SharedPool.Lease slot = slots.lease(owner);
        slot.resize(1);
        return new Leases(slot, streams.lease(owner), books.lease(owner));
    }
}
