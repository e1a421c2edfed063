package dev.ninefold.gateway.topics.requests;

import dev.ninefold.gateway.submit.Backlog;
import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.kafka.ConsumerGroup;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.process.HeapBudget;
import dev.ninefold.messaging.trace.TraceParents;
import dev.ninefold.messaging.trace.TracerSource;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Liveness;
import org.jboss.logging.Logger;

/**
 * Reads this gateway's share of the requests topic. An offset is committed only when every message before it has been
 * answered or has become a job, so a gateway that dies leaves the rest to the next.
 */
@Singleton
final class RequestReader implements ConsumerRebalanceListener {
    private static final Logger LOG = Logger.getLogger(RequestReader.class);
    private static final Duration COMMIT_INTERVAL = Duration.ofMillis(250);
    private static final Duration IDLE_POLL = Duration.ofSeconds(5);
    private static final Duration PAUSED_POLL = Duration.ofMillis(10);
    private static final Duration PAUSE = Duration.ofSeconds(1);

    /** How long open messages get to be answered at shutdown. */
    private static final Duration DRAIN_TIMEOUT = Duration.ofSeconds(1);

    private static final int FETCH_BYTES = 1 << 20;
    private static final int RECORDS_PER_POLL = 8;
    private static final int HEAP_DIVISOR = 24;

    private final KafkaConnection kafka;
    private final RequestRouter router;
    private final Tracer tracer;
    private final String topic;
    private final long maxHeapBytes;
    private final Consumer<byte[], byte[]> consumer;
    private final OffsetTracker positions = new OffsetTracker();
    private final AtomicLong heapBytes = new AtomicLong();
    private final Thread thread = Thread.ofPlatform().daemon().name("requests").unstarted(this::read);
    private long lastCommit = System.nanoTime();
    private String lastFailure = "";
    private volatile double unreadPerPending;
    private volatile boolean stopping;

    RequestReader(KafkaConnection kafka, RequestRouter router, TracerSource tracing, HeapBudget heap, Backlog backlog) {
        this.kafka = kafka;
        this.router = router;
        tracer = tracing.tracer();
        topic = kafka.names().of(Topic.REQUESTS);
        maxHeapBytes = heap.bytes() / HEAP_DIVISOR;
        Map<String, Object> config = new HashMap<>();
        config.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
        // Requests of an aborted transaction must not be run.
        config.put(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
        config.put(ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, (int) PAUSE.toMillis());
        config.put(ConsumerConfig.FETCH_MAX_BYTES_CONFIG, FETCH_BYTES);
        // A poll decompresses all its records at once, and a small fetch may hold many large ones.
        config.put(ConsumerConfig.MAX_POLL_RECORDS_CONFIG, RECORDS_PER_POLL);
        consumer = kafka.clients()
                .groupMember(ConsumerGroup.REQUESTS, config, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        UnpackingGuard.install(consumer);
        // Assume that the unread messages need as much work each as the pending ones.
        backlog.include(service -> (long) Math.ceil(router.chunksWaiting(service) * (1 + unreadPerPending)));
    }

    void start(@Observes StartupEvent event) {
        thread.start();
    }

    private void read() {
        consumer.subscribe(List.of(topic), this);
        while (!stopping) {
            try {
                kafka.requireUp();
                if (kafka.isUsable(Topic.REQUESTS) && kafka.isUsable(Topic.REPLIES)) {
                    pollOnce();
                } else {
                    LockSupport.parkNanos(PAUSE.toNanos());
                }
            } catch (WakeupException e) {
                break;
            } catch (KafkaUnavailableException e) {
                LockSupport.parkNanos(COMMIT_INTERVAL.toNanos());
            } catch (KafkaException e) {
                if (!e.toString().equals(lastFailure)) {
                    LOG.warnf("Cannot read %s; trying again (%s)", topic, e.toString());
                }
                lastFailure = e.toString();
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
        long deadline = System.nanoTime() + DRAIN_TIMEOUT.toNanos();
        while (heapBytes.get() > 0 && System.nanoTime() < deadline) {
            LockSupport.parkNanos(PAUSED_POLL.toNanos());
        }
        consumer.close(CloseOptions.timeout(DRAIN_TIMEOUT));
    }

    private void pollOnce() {
        boolean full = heapBytes.get() > maxHeapBytes;
        if (full) {
            consumer.pause(consumer.assignment());
        } else {
            consumer.resume(consumer.paused());
        }
        ConsumerRecords<byte[], byte[]> records =
                consumer.poll(full ? PAUSED_POLL : positions.isAllCommitted() ? IDLE_POLL : COMMIT_INTERVAL);
        for (TopicPartition partition : records.partitions()) {
            for (ConsumerRecord<byte[], byte[]> record : records.records(partition)) {
                PendingMessage message = new PendingMessage(record, startSpan(record), heapBytes);
                positions.add(partition, message);
                router.route(message);
            }
        }
        if (System.nanoTime() - lastCommit > COMMIT_INTERVAL.toNanos()) {
            lastCommit = System.nanoTime();
            commit();
        }
    }

    private Span startSpan(ConsumerRecord<byte[], byte[]> record) {
        List<Context> parents = TraceParents.read(record.headers());
        return tracer.spanBuilder("process " + topic)
                .setParent(parents.isEmpty() ? Context.root() : parents.getLast())
                .setSpanKind(SpanKind.CONSUMER)
                .startSpan();
    }

    private void commit() {
        Map<TopicPartition, OffsetAndMetadata> offsets = positions.toCommit();
        if (!offsets.isEmpty()) {
            consumer.commitAsync(offsets, (_, failure) -> {
                if (failure == null) {
                    positions.committed(offsets);
                }
            });
        }
        long pending = positions.pendingMessages();
        unreadPerPending = pending == 0
                ? 0
                : consumer.assignment().stream()
                                .mapToDouble(partition ->
                                        (double) consumer.currentLag(partition).orElse(0))
                                .sum()
                        / pending;
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
        LOG.debugf("Reading %s", partitions);
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        try {
            consumer.commitSync(positions.toCommit(), DRAIN_TIMEOUT);
        } catch (KafkaException e) {
            LOG.debug("Some requests will be answered twice", e);
        }
        positions.drop(partitions);
    }

    @Override
    public void onPartitionsLost(Collection<TopicPartition> partitions) {
        positions.drop(partitions);
    }

    @Liveness
    HealthCheck liveness() {
        return () ->
                HealthCheckResponse.named("requests").status(thread.isAlive()).build();
    }

    /** Runs before this process's worker stops, which may be needed for the open messages. */
    void stop(@Observes @Priority(100) ShutdownEvent event) throws InterruptedException {
        stopping = true;
        consumer.wakeup();
        thread.join(DRAIN_TIMEOUT.multipliedBy(3));
    }
}
