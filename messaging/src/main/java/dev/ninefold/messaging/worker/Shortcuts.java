package dev.ninefold.messaging.worker;

import dev.ninefold.messaging.kafka.Cluster;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import jakarta.annotation.PreDestroy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Moves a channel past a run of chunks that are no longer wanted. A channel fetches one chunk at a time, so it would take
 * many minutes to drop the million small chunks of a cancelled order, and the jobs behind them would wait.
 */
@Singleton
final class Shortcuts {
    private static final Logger LOG = Logger.getLogger(Shortcuts.class);
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    /** Dropping a larger chunk costs its bytes rather than its fetch, and looking ahead would read those twice. */
    private static final int SMALL = 20_000;

    private final Cluster cluster;
    private final KafkaClientService channels;
    private final Stops stops;
    private @Nullable Consumer<String, byte[]> scout;

    Shortcuts(Cluster cluster, KafkaClientService channels, Stops stops) {
        this.cluster = cluster;
        this.channels = channels;
        this.stops = stops;
    }

    /** Looks beyond a record that was dropped. It only saves time, so a failure changes nothing. */
    synchronized void lookPast(ConsumerRecord<String, byte[]> dropped, String channel) {
        if (dropped.serializedValueSize() > SMALL) {
            return;
        }
        TopicPartition partition = new TopicPartition(dropped.topic(), dropped.partition());
        try {
            long first = onChannel(channel, consumer -> consumer.position(partition, PATIENCE));
            long last = lastUnwanted(partition, first);
            // The last is left for the channel to drop, which commits them all. A rebalance may have moved it
            // meanwhile.
            onChannel(channel, consumer -> {
                long now = consumer.position(partition, PATIENCE);
                if (first <= now && now < last) {
                    consumer.seek(partition, last);
                }
                return now;
            });
        } catch (RuntimeException e) {
            LOG.debugf(e, "Cannot look ahead in %s", partition);
        }
    }

    private long onChannel(String channel, Function<Consumer<String, byte[]>, Long> action) {
        return channels.<String, byte[]>getConsumer(channel)
                .runOnPollingThread(action)
                .await()
                .atMost(PATIENCE);
    }

    /** The end of the unbroken run of unwanted records that starts at {@code first}, as far as one fetch shows it. */
    private long lastUnwanted(TopicPartition partition, long first) {
        if (scout == null) {
            scout = cluster.reader(Map.of(
                    ConsumerConfig.MAX_POLL_RECORDS_CONFIG,
                    Integer.MAX_VALUE,
                    ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG,
                    0,
                    ConsumerConfig.AUTO_OFFSET_RESET_CONFIG,
                    "none"));
        }
        scout.assign(List.of(partition));
        long last = first - 1;
        if (Objects.equals(scout.endOffsets(List.of(partition), PATIENCE).get(partition), first)) {
            return last;
        }
        scout.seek(partition, first);
        for (ConsumerRecord<String, byte[]> record : scout.poll(PATIENCE)) {
            if (!stops.covers(record)) {
                break;
            }
            last = record.offset();
        }
        return last;
    }

    @PreDestroy
    synchronized void close() {
        if (scout != null) {
            scout.close(CloseOptions.timeout(Duration.ZERO));
        }
    }
}
