package dev.ninefold.gateway.topics.requests;

import dev.ninefold.gateway.topics.replies.ReplySequence;
import dev.ninefold.messaging.protocol.ReturnAddress;
import io.opentelemetry.api.trace.Span;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;

/** A message of the requests topic that has been read. It is open until Kafka has its replies or its job. */
final class PendingMessage {
    /** The most bytes of key and headers. Every reply repeats them, and the journal holds them for a job. */
    static final int MAX_ADDRESS = 16_384;

    /** The most bytes of the value once it is decompressed. A topic limits only the compressed size. */
    static final int MAX_VALUE = 16 << 20;

    private final long offset;
    private final int size;

    private final Span span;
    private final long arrived = System.nanoTime();
    private final AtomicLong totalHeapBytes;
    private volatile @Nullable ReturnAddress address;
    private volatile byte @Nullable [] value;
    private long heapBytes;
    private volatile boolean closed;

    /** {@code totalHeapBytes} counts the heap that the open messages take. */
    PendingMessage(ConsumerRecord<byte[], byte[]> record, Span span, AtomicLong totalHeapBytes) {
        this.span = span;
        this.totalHeapBytes = totalHeapBytes;
        offset = record.offset();
        byte[] bytes = record.value();
        value = bytes;
        size = bytes == null ? 0 : bytes.length;
        List<ReturnAddress.Header> headers = new ArrayList<>(0);
        for (Header header : record.headers()) {
            if (!header.key().startsWith(ReplySequence.OWN_HEADERS)) {
                headers.add(new ReturnAddress.Header(header.key(), text(header.value())));
            }
        }
        // The id includes the timestamp, since offsets restart when a topic is recreated.
        String id = record.partition() + "-" + offset + "-" + record.timestamp();
        address = new ReturnAddress(id, record.partition(), text(record.key()), headers);
    }

    private static Optional<String> text(byte @Nullable [] bytes) {
        return bytes == null ? Optional.empty() : Optional.of(new String(bytes, StandardCharsets.ISO_8859_1));
    }

    long offset() {
        return offset;
    }

    byte @Nullable [] value() {
        return value;
    }

    int size() {
        return size;
    }

    /** Empty once the message is closed, when no reply is owed any more. */
    Optional<ReturnAddress> address() {
        return Optional.ofNullable(address);
    }

    Span span() {
        return span;
    }

    Duration age() {
        return Duration.ofNanos(System.nanoTime() - arrived);
    }

    /** Updates how much heap the message takes, unless it is closed. */
    synchronized void setHeapBytes(long bytes) {
        if (!closed) {
            totalHeapBytes.addAndGet(bytes - heapBytes);
            heapBytes = bytes;
        }
    }

    /** Nothing more is to be done: it has been answered, or its partition has gone to another gateway. */
    synchronized void close() {
        setHeapBytes(0);
        closed = true;
        // The object may stay queued for long behind an open message, so it must not keep these.
        value = null;
        address = null;
        span.end();
    }

    boolean isClosed() {
        return closed;
    }
}
