package dev.ninefold.gateway.cleanup;

import dev.ninefold.messaging.kafka.Cluster;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.kafka.TopicPlan;
import dev.ninefold.messaging.kafka.UnavailableException;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Gets Kafka to act on the data topic's tombstones. */
final class Compaction {
    private static final Logger LOG = Logger.getLogger(Compaction.class);
    private static final Duration HURRIED_LAG = Duration.ofSeconds(20);

    private static final Duration PATIENCE = Duration.ofSeconds(10);

    private final Cluster cluster;
    private final Publisher publisher;
    private final Duration usualLag;

    /** When each partition got the latest of the tombstones that may lie in its open segment. */
    private final Map<Integer, Instant> latestTombstones = new HashMap<>();

    private @Nullable Duration lag;

    Compaction(Cluster cluster, Publisher publisher, Duration retention) {
        this.cluster = cluster;
        this.publisher = publisher;
        usualLag = TopicPlan.cleaningInterval(retention);
    }

    void noteTombstones(int partition) {
        latestTombstones.put(partition, Instant.now());
    }

    void keepGoing(boolean hurried) {
        Instant now = Instant.now();
        Duration wanted = hurried && HURRIED_LAG.compareTo(usualLag) < 0 ? HURRIED_LAG : usualLag;
        if (!wanted.equals(lag)) {
            setLag(wanted);
        }
        // Only closed segments are compacted, and only a write closes one that has grown older than the lag.
        for (int partition : List.copyOf(latestTombstones.keySet())) {
            if (Objects.requireNonNull(latestTombstones.get(partition))
                    .plus(wanted)
                    .isBefore(now)) {
                publisher.remove(Topic.DATA, partition, "none").confirm();
                latestTombstones.remove(partition);
            }
        }
    }

    private void setLag(Duration wanted) {
        ConfigEntry entry = new ConfigEntry(TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG, Long.toString(wanted.toMillis()));
        try {
            Cluster.await(
                    cluster.admin()
                            .incrementalAlterConfigs(Map.of(
                                    new ConfigResource(
                                            ConfigResource.Type.TOPIC,
                                            cluster.names().of(Topic.DATA)),
                                    List.of(new AlterConfigOp(entry, AlterConfigOp.OpType.SET))))
                            .all(),
                    PATIENCE);
        } catch (UnavailableException e) {
            if (!(e.getCause() instanceof AuthorizationException || e.getCause() instanceof PolicyViolationException)) {
                throw e;
            }
            LOG.warnf(
                    "Cannot set %s of %s, so erased data leaves the disk at Kafka's own pace",
                    entry.name(), cluster.names().of(Topic.DATA));
        }
        lag = wanted;
    }
}
