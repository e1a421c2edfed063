package dev.ninefold.gateway.topics.replies;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.kafka.KafkaCalls;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.wire.Wire;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.InterruptException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.apache.kafka.common.errors.RetriableException;
import org.apache.kafka.common.header.Header;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Writes to the replies and events topics. It has its own producer, since keys here are arbitrary bytes, and a flood of
 * replies must not delay facts and tickets.
 */
@Singleton
public final class PublicTopicProducer {
    private static final Logger LOG = Logger.getLogger(PublicTopicProducer.class);

    /** The topic must take a batch of this size: Kafka's client splits one that is refused into pieces no smaller. */
    private static final int BATCH_BYTES = 1 << 16;

    private static final long BUFFER_BYTES = 8L << 20;

    private static final Map<String, Object> CONFIG = Map.of(
            ProducerConfig.LINGER_MS_CONFIG,
            1,
            ProducerConfig.BATCH_SIZE_CONFIG,
            BATCH_BYTES,
            ProducerConfig.BUFFER_MEMORY_CONFIG,
            BUFFER_BYTES,
            ProducerConfig.SEND_BUFFER_CONFIG,
            -1);

    private final KafkaConnection kafka;
    private final ObjectMapper json;
    private final String replies;

    private @Nullable Producer<byte[], byte[]> producer;
    private boolean closed;
    private volatile int largestValue = Wire.MAX_PAYLOAD;
    private final AtomicInteger largestStored = new AtomicInteger(BATCH_BYTES / 2);
    private volatile String lastRefusal = "";

    PublicTopicProducer(KafkaConnection kafka, ObjectMapper json) {
        this.kafka = kafka;
        this.json = json;
        replies = kafka.names().of(Topic.REPLIES);
    }

    /** Created on first use, and again after a fatal error: a producer whose login has failed never writes again. */
    private synchronized Producer<byte[], byte[]> producer() {
        if (closed) {
            throw new IllegalStateException("the gateway is stopping");
        }
        if (producer == null) {
            producer = kafka.clients().producer(CONFIG);
        }
        return producer;
    }

    /** Whether a value is small enough for a reply. The limit falls if the topic proves to have a lower one. */
    public boolean fits(byte[] value) {
        return value.length <= largestValue;
    }

    /** Whether the replies topic is known to take a value of this size. */
    boolean isSureToFit(byte[] value) {
        return value.length <= largestStored.get() && fits(value);
    }

    byte[] toJson(Object value) {
        try {
            return json.writeValueAsBytes(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Replies without a key are given a fixed partition, as those with a key have, so that one request's replies stay
     * in order.
     */
    CompletableFuture<Void> reply(int requestPartition, byte @Nullable [] key, byte[] value, List<Header> headers) {
        Integer partition = key == null ? requestPartition % kafka.partitions(Topic.REPLIES) : null;
        CompletableFuture<Void> stored = send(new ProducerRecord<>(replies, partition, key, value, headers));
        return isSureToFit(value)
                ? stored
                : stored.thenRun(() -> largestStored.accumulateAndGet(value.length, Math::max));
    }

    public CompletableFuture<Void> event(String job, byte[] value) {
        return send(new ProducerRecord<>(kafka.names().of(Topic.EVENTS), job.getBytes(StandardCharsets.UTF_8), value));
    }

    private CompletableFuture<Void> send(ProducerRecord<byte[], byte[]> record) {
        try {
            return sendWith(producer(), record);
        } catch (KafkaException | IllegalStateException e) {
            return CompletableFuture.failedFuture(e);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The callback has the outcome.
    private CompletableFuture<Void> sendWith(Producer<byte[], byte[]> used, ProducerRecord<byte[], byte[]> record) {
        CompletableFuture<Void> stored = new CompletableFuture<>();
        try {
            used.send(record, (_, failure) -> {
                if (failure == null) {
                    stored.complete(null);
                } else {
                    noteFailure(used, record, failure);
                    stored.completeExceptionally(failure);
                }
            });
        } catch (KafkaException e) {
            noteFailure(used, record, e);
            stored.completeExceptionally(e);
        }
        return stored;
    }

    private synchronized void noteFailure(
            Producer<byte[], byte[]> used, ProducerRecord<byte[], byte[]> record, Exception failure) {
        if (closed || !used.equals(producer) || failure instanceof InterruptException) {
            return;
        }
        if (failure instanceof RecordTooLargeException) {
            if (record.topic().equals(replies)) {
                largestValue = Math.min(largestValue, record.value().length - 1);
            }
        } else if (!(failure instanceof RetriableException)) {
            producer = null;
            // Not on this thread, which may be the producer's own.
            Thread.startVirtualThread(used::close);
        }
        String refusal = record.topic() + " (" + failure.getClass().getSimpleName() + ")";
        if (!refusal.equals(lastRefusal)) {
            lastRefusal = refusal;
            LOG.warnf("Cannot write to %s; trying again", refusal);
        }
    }

    /** Returns once Kafka has a record, or throws a {@link KafkaUnavailableException}. */
    public static void await(CompletableFuture<Void> record) {
        KafkaCalls.await(record, Duration.ofDays(1));
    }

    @PreDestroy
    void close() {
        Producer<byte[], byte[]> last;
        synchronized (this) {
            closed = true;
            last = producer;
        }
        if (last != null) {
            last.close(Duration.ZERO);
        }
    }
}
