package dev.ninefold.gateway.limits;

import dev.ninefold.messaging.worker.HeapShare;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Shares a gateway's threads and heap among the keys. */
@Singleton
public final class RequestShares {
    private static final int PARTS_OF_HEAP = 5;

    /** A stream holds its memory for one chunk at a time, so a short wait is likely to find some. */
    private static final Duration STREAM_PATIENCE = Duration.ofSeconds(10);

    private final SharedPool places;
    private final SharedPool streams;
    private final SharedPool books;

    /**
     * What one request holds until it ends.
     *
     * @param stream bytes of heap for the chunks of an upload or a download
     * @param book bytes of heap for a document, which is held whole
     */
    public record Held(SharedPool.Lease place, SharedPool.Lease stream, SharedPool.Lease book)
            implements AutoCloseable {
        @Override
        public void close() {
            book.close();
            stream.close();
            place.close();
        }
    }

    RequestShares(Limits limits, HeapShare heap) {
        long bytes = limits.memoryBytes().orElse(heap.bytes() / PARTS_OF_HEAP);
        String setting = " fill this key's share of the gateway's memory (ninefold.limits.memory-bytes)";
        places = new SharedPool(
                limits.requests(),
                Duration.ZERO,
                "this key has its share of " + limits.requests() + " open requests (ninefold.limits.requests)");
        streams = new SharedPool(bytes, STREAM_PATIENCE, "open uploads and downloads" + setting);
        books = new SharedPool(bytes, Duration.ZERO, "books that are being sent" + setting);
    }

    /** Lets a request in at once, or throws a {@link Problem}. */
    public Held admit(String owner) {
        SharedPool.Lease place = places.lease(owner);
        place.resize(1);
        return new Held(place, streams.lease(owner), books.lease(owner));
    }
}
