package dev.ninefold.gateway.cleanup;

import dev.ninefold.messaging.connection.KafkaConnection;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.setup.TopicAdmin;
import dev.ninefold.messaging.setup.TopicPlan;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.common.config.TopicConfig;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Makes Kafka compact the data topic, so that the records with tombstones leave the disk. */
final class CompactionTrigger {
    private static final Logger LOG = Logger.getLogger(CompactionTrigger.class);
    private static final Duration FAST_LAG = Duration.ofSeconds(20);

    private final TopicAdmin topics;
    private final String data;
    private final Publisher publisher;
    private final Duration usualLag;

    /** For each partition whose open segment may hold tombstones, the time of the latest. */
    private final Map<Integer, Instant> latestTombstones = new HashMap<>();

    private final Set<Duration> refused = new HashSet<>();
    private @Nullable Duration lag;

    CompactionTrigger(KafkaConnection kafka, Publisher publisher, Duration retention) {
        topics = new TopicAdmin(kafka.admin());
        data = kafka.names().of(Topic.DATA);
        this.publisher = publisher;
        usualLag = TopicPlan.cleaningInterval(retention);
    }

    void noteTombstones(int partition) {
        latestTombstones.put(partition, Instant.now());
    }

    /** Sets the topic's compaction lag, shorter if {@code fast}, and closes the segments that are due. */
    void update(boolean fast) {
        Instant now = Instant.now();
        Duration wanted = fast && FAST_LAG.compareTo(usualLag) < 0 ? FAST_LAG : usualLag;
        if (!wanted.equals(lag) && !refused.contains(wanted)) {
            setLag(wanted);
        }
        Duration inForce = Objects.requireNonNullElse(lag, usualLag);
        // Only closed segments are compacted, and only a write closes one that has grown older than the lag.
        for (int partition : List.copyOf(latestTombstones.keySet())) {
            if (Objects.requireNonNull(latestTombstones.get(partition))
                    .plus(inForce)
                    .isBefore(now)) {
                publisher.remove(Topic.DATA, partition, "none").confirm();
                latestTombstones.remove(partition);
            }
        }
    }

    /** A lag that Kafka refuses is not asked for again. */
    private void setLag(Duration wanted) {
        String name = TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG;
        Optional<String> refusal = topics.set(data, name, Long.toString(wanted.toMillis()));
        if (refusal.isEmpty()) {
            lag = wanted;
        } else if (refused.add(wanted) && wanted.compareTo(usualLag) < 0) {
            LOG.warnf(
                    "Cannot lower %s of %s (%s), so erased data leaves the disk no sooner than expired data",
                    name, data, refusal.get());
        }
    }
}
