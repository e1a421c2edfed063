package dev.ninefold.messaging.connection;

import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.KafkaMessage;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.messaging.wire.WireException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.WakeupException;
import org.jboss.logging.Logger;

/**
 * Reads a topic of one partition on its own thread, and carries on after any outage. Every process sees every record
 * and knows when it has caught up. A Quarkus channel, which divides records among a consumer group, offers neither.
 */
public final class TopicTailer<T extends KafkaMessage> implements AutoCloseable {
    /** Where to begin. */
    public enum Start {
        EARLIEST,
        LATEST
    }

    /** Receives the records in the topic's order. */
    public interface Listener<T> {
        void accept(String key, T message, Instant written);

        /** Called for a tombstone. */
        default void remove(String key) {}

        /** Called for a record in the format of a later Ninefold, which is then skipped. */
        default void tooNew(String key, String reason) {}
    }

    private static final Logger LOG = Logger.getLogger(TopicTailer.class);
    private static final Duration POLL = Duration.ofSeconds(5);
    private static final Duration PAUSE = Duration.ofMillis(100);
    private static final Duration CATCH_UP = Duration.ofSeconds(15);

    private final KafkaConnection kafka;
    private final TopicPartition partition;
    private final Class<T> type;
    private final Listener<T> listener;
    private final Consumer<String, byte[]> reader;
    private final Thread thread;
    private long position = -1;
    private volatile boolean caughtUp;
    private volatile boolean closed;

    public TopicTailer(KafkaConnection kafka, Topic topic, Start start, Class<T> type, Listener<T> listener) {
        this.kafka = kafka;
        this.type = type;
        this.listener = listener;
        partition = new TopicPartition(kafka.names().of(topic), 0);
        reader = kafka.clients()
                .reader(Map.of(
                        ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                        start == Start.EARLIEST ? "earliest" : "latest",
                        ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                        (int) POLL.toMillis(),
                        ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                        10_000));
        thread = Thread.ofPlatform().daemon().name(partition.topic()).unstarted(this::follow);
    }

    public void start() {
        thread.start();
    }

    private void follow() {
        reader.assign(List.of(partition));
        long backlogEnd = -1;
        while (!closed) {
            try {
                if (backlogEnd < 0) {
                    kafka.requireUp();
                    backlogEnd = kafka.endOffset(partition.topic());
                }
                long reached = reader.position(partition);
                caughtUp |= reached >= backlogEnd;
                reach(reached);
                ConsumerRecords<String, byte[]> records = reader.poll(POLL);
                records.forEach(this::deliver);
                if (records.isEmpty() && !caughtUp) {
                    // A power cut may have truncated the log below the awaited offset, so ask for its end again.
                    backlogEnd = -1;
                }
            } catch (WakeupException e) {
                break;
            } catch (KafkaException | KafkaUnavailableException e) {
                LOG.debugf(e, "Cannot read %s", partition);
                LockSupport.parkNanos(PAUSE.toNanos());
            }
        }
        reader.close(CloseOptions.timeout(Duration.ZERO));
    }

    private void deliver(ConsumerRecord<String, byte[]> record) {
        String key = record.key() == null ? "" : record.key();
        if (record.value() == null) {
            listener.remove(key);
            return;
        }
        try {
            listener.accept(key, Wire.decode(record.value(), type), Instant.ofEpochMilli(record.timestamp()));
        } catch (WireException e) {
            LOG.warnf("Passed over offset %d of %s: %s", record.offset(), record.topic(), e.getMessage());
            if (e.isNewer()) {
                listener.tooNew(key, String.valueOf(e.getMessage()));
            }
        }
    }

    private synchronized void reach(long offset) {
        position = offset;
        notifyAll();
    }

    /** Whether the listener has received every record that the topic held when reading began. */
    public boolean hasCaughtUp() {
        return caughtUp;
    }

    public boolean isAlive() {
        return thread.isAlive();
    }

    /** Waits until the listener has received every record that the topic holds now. */
    public void catchUp() {
        kafka.requireUp();
        awaitRecord(kafka.endOffset(partition.topic()) - 1);
    }

    /** Waits until the listener has received the record at an offset. */
    public synchronized void awaitRecord(long offset) {
        long deadline = System.nanoTime() + CATCH_UP.toNanos();
        try {
            while (position <= offset) {
                long millis = (deadline - System.nanoTime()) / 1_000_000;
                if (millis <= 0) {
                    throw new KafkaUnavailableException(null);
                }
                wait(millis);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new KafkaUnavailableException(e);
        }
    }

    @Override
    public void close() {
        closed = true;
        reader.wakeup();
    }
}
