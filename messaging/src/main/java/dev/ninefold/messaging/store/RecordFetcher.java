package dev.ninefold.messaging.store;

import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/**
 * Fetches single records by offset. A small pool of Kafka consumers serves all callers, each for one fetch at a time,
 * so a slow download holds one record in memory and no connection.
 */
public final class RecordFetcher implements AutoCloseable {
    private static final int READERS = 8;
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private static final Map<String, Object> CONFIG = Map.of(
            // A fetch always brings one whole batch, so this asks for exactly one record.
            ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG, 1,
            // The consumer then does not reach the end of its batch, and so does not prefetch the next.
            ConsumerConfig.MAX_POLL_RECORDS_CONFIG, 1,
            // If it prefetches anyway, the broker must not wait for more data, which would delay the next real fetch.
            ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 0,
            ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "none");

    private final Function<Map<String, Object>, Consumer<String, byte[]>> readers;
    private final Semaphore permits = new Semaphore(READERS, true);
    private final Deque<Consumer<String, byte[]>> idle = new ConcurrentLinkedDeque<>();

    /** {@code readers} creates a consumer from the settings that it is given. */
    public RecordFetcher(Function<Map<String, Object>, Consumer<String, byte[]>> readers) {
        this.readers = readers;
    }

    /** The record at exactly that offset. */
    public ConsumerRecord<String, byte[]> fetch(TopicPartition partition, long offset) throws DataGoneException {
        permits.acquireUninterruptibly();
        try {
            Consumer<String, byte[]> spare = idle.pollFirst();
            Consumer<String, byte[]> reader = spare == null ? readers.apply(CONFIG) : spare;
            try {
                return read(reader, partition, offset);
            } finally {
                idle.addFirst(reader);
            }
        } catch (OffsetOutOfRangeException e) {
            throw new DataGoneException();
        } catch (KafkaException e) {
            throw new KafkaUnavailableException(e);
        } finally {
            permits.release();
        }
    }

    private static ConsumerRecord<String, byte[]> read(
            Consumer<String, byte[]> reader, TopicPartition partition, long offset) throws DataGoneException {
        if (offset < 0) {
            throw new DataGoneException();
        }
        reader.assign(List.of(partition));
        reader.seek(partition, offset);
        long start = System.nanoTime();
        while (System.nanoTime() - start < TIMEOUT.toNanos()) {
            List<ConsumerRecord<String, byte[]>> records = reader.poll(POLL).records(partition);
            if (!records.isEmpty() && records.getFirst().offset() == offset) {
                return records.getFirst();
            } else if (reader.position(partition) > offset) {
                throw new DataGoneException();
            }
        }
        throw new KafkaUnavailableException(null);
    }

    @Override
    public void close() {
        for (var reader = idle.poll(); reader != null; reader = idle.poll()) {
            reader.close(CloseOptions.timeout(Duration.ZERO));
        }
    }
}
