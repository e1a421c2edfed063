package dev.ninefold.gateway.flow;

import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Topics;
import dev.ninefold.messaging.kafka.UnavailableException;
import dev.ninefold.messaging.wire.Bytes;
import dev.ninefold.messaging.wire.Note;
import dev.ninefold.messaging.wire.Wire;
import dev.ninefold.messaging.wire.WireException;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.OffsetOutOfRangeException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;

/**
 * Fetches pieces of results by offset. A few Kafka readers serve every download and are held for one fetch at a time, so
 * a slow client costs one piece of memory and no connection.
 */
@Singleton
final class Pieces {
    private static final int READERS = 8;
    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private static final Map<String, Object> CONFIG = Map.of(
            // A fetch always brings one whole batch, so this asks for exactly one piece.
            ConsumerConfig.MAX_PARTITION_FETCH_BYTES_CONFIG, 1,
            // The reader fetches ahead by itself, and a wait for more would hold up the next piece that is wanted.
            ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 0,
            // A piece that retention has taken must be an error, and never the next piece that is left.
            ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "none");

    private final Cluster cluster;
    private final Semaphore turns = new Semaphore(READERS, true);
    private final Deque<Consumer<String, byte[]>> idle = new ConcurrentLinkedDeque<>();

    Pieces(Cluster cluster) {
        this.cluster = cluster;
    }

    Bytes fetch(String job, int partition, long offset) throws WireException {
        ConsumerRecord<String, byte[]> record = fetch(new TopicPartition(Topics.RESULTS, partition), offset);
        if (record.offset() != offset || !job.equals(record.key())) {
            throw gone();
        }
        return Wire.decode(record.value(), Note.Piece.class).bytes();
    }

    private ConsumerRecord<String, byte[]> fetch(TopicPartition partition, long offset) {
        cluster.requireUp();
        turns.acquireUninterruptibly();
        try {
            Consumer<String, byte[]> spare = idle.pollFirst();
            Consumer<String, byte[]> reader = spare == null ? cluster.reader(CONFIG) : spare;
            try {
                return read(reader, partition, offset);
            } finally {
                idle.addFirst(reader);
            }
        } catch (OffsetOutOfRangeException e) {
            throw gone();
        } catch (KafkaException e) {
            throw new UnavailableException(e);
        } finally {
            turns.release();
        }
    }

    private static ConsumerRecord<String, byte[]> read(
            Consumer<String, byte[]> reader, TopicPartition partition, long offset) {
        reader.assign(List.of(partition));
        reader.seek(partition, offset);
        long start = System.nanoTime();
        while (System.nanoTime() - start < PATIENCE.toNanos()) {
            List<ConsumerRecord<String, byte[]>> records = reader.poll(POLL).records(partition);
            if (!records.isEmpty()) {
                return records.getFirst();
            }
        }
        throw new UnavailableException(null);
    }

    private static Problem gone() {
        return new Problem(Problem.GONE, "Kafka no longer holds this job's results");
    }

    @PreDestroy
    void close() {
        for (var reader = idle.poll(); reader != null; reader = idle.poll()) {
            reader.close(CloseOptions.timeout(Duration.ZERO));
        }
    }
}
