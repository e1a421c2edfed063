package dev.ninefold.messaging.kafka;

import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.errors.ApiException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.TopicExistsException;

/** Every topic with its settings. Left to Kafka, each would have one partition and no floor on its copies. */
public final class TopicPlan {
    static final Duration PATIENCE_TO_CREATE = Duration.ofSeconds(30);

    private static final Duration BRIEF = Duration.ofMinutes(10);

    /** A request that no gateway has read is work still to do, so a short retention of jobs must not take it. */
    private static final Duration LEAST_FOR_REQUESTS = Duration.ofDays(7);

    /** Kafka frees only segments that are closed, so they must be short beside the retention for it to bound the disk. */
    private static final int SEGMENTS = 8;

    private static final int SEGMENT_BYTES = 128 << 20;

    private static final int SMALL_SEGMENT_BYTES = 8 << 20;

    /** Workers that share a partition of the tickets each read the others' too, so it has more than the data. */
    private static final int INBOXES_PER_PARTITION = 4;

    private TopicPlan() {}

    /** Creates the topics that are missing, and returns the names of all. */
    static List<String> apply(Admin admin, TopicSettings settings) {
        int brokers =
                Cluster.await(admin.describeCluster().nodes(), Cluster.PATIENCE).size();
        Set<String> names = Cluster.await(admin.listTopics().names(), Cluster.PATIENCE);
        List<NewTopic> plan = of(settings, brokers);
        List<NewTopic> missing =
                plan.stream().filter(topic -> !names.contains(topic.name())).toList();
        awaitAll(admin.createTopics(missing).values().values(), TopicExistsException.class);
        if (settings.align()) {
            align(
                    admin,
                    plan.stream().filter(topic -> names.contains(topic.name())).toList());
        }
        return plan.stream().map(NewTopic::name).toList();
    }

    private static void align(Admin admin, List<NewTopic> existing) {
        Map<ConfigResource, Collection<AlterConfigOp>> changes = new HashMap<>();
        Map<String, NewPartitions> counts = new HashMap<>();
        for (NewTopic topic : existing) {
            changes.put(
                    new ConfigResource(ConfigResource.Type.TOPIC, topic.name()),
                    Stream.of(
                                    TopicConfig.CLEANUP_POLICY_CONFIG,
                                    TopicConfig.RETENTION_MS_CONFIG,
                                    TopicConfig.SEGMENT_MS_CONFIG,
                                    TopicConfig.FLUSH_MESSAGES_INTERVAL_CONFIG)
                            .filter(topic.configs()::containsKey)
                            .map(name -> new ConfigEntry(name, topic.configs().get(name)))
                            .map(entry -> new AlterConfigOp(entry, AlterConfigOp.OpType.SET))
                            .toList());
            counts.put(topic.name(), NewPartitions.increaseTo(topic.numPartitions()));
        }
        // An operator who manages the topics may have withheld the right to change them.
        awaitAll(admin.incrementalAlterConfigs(changes).values().values(), AuthorizationException.class);
        // Partitions can only be added, and Kafka refuses a count that is not higher.
        awaitAll(admin.createPartitions(counts).values().values(), ApiException.class);
    }

    private static void awaitAll(Collection<KafkaFuture<Void>> calls, Class<? extends Exception> harmless) {
        for (KafkaFuture<Void> call : calls) {
            try {
                Cluster.await(call, PATIENCE_TO_CREATE);
            } catch (UnavailableException e) {
                if (!harmless.isInstance(e.getCause())) {
                    throw e;
                }
            }
        }
    }

    /** How long the data of an expired job may wait at each step on its way off the disk. */
    public static Duration cleaningInterval(Duration retention) {
        return Duration.ofMillis(Math.max(10_000, retention.toMillis() / SEGMENTS));
    }

    static List<NewTopic> of(TopicSettings settings, int brokers) {
        KafkaNames names = new KafkaNames(settings.prefix());
        int replicas = settings.replicas().orElse(Math.clamp(brokers, 1, 3));
        Map<String, String> data = durable();
        data.put(TopicConfig.MAX_COMPACTION_LAG_MS_CONFIG, millis(cleaningInterval(settings.retention())));
        // A pass of compaction copies the whole partition, so new data alone is no reason for one.
        data.put(TopicConfig.MIN_CLEANABLE_DIRTY_RATIO_CONFIG, "1");
        Map<String, String> reports = expiring(Duration.ofDays(1));
        reports.put(
                TopicConfig.CLEANUP_POLICY_CONFIG,
                TopicConfig.CLEANUP_POLICY_COMPACT + "," + TopicConfig.CLEANUP_POLICY_DELETE);
        return List.of(
                topic(names.of(Topic.JOURNAL), 1, replicas, replayed(durable())),
                topic(names.of(Topic.DATA), settings.partitions(), replicas, data),
                topic(names.of(Topic.TICKETS), INBOXES_PER_PARTITION * settings.partitions(), replicas, brief()),
                topic(names.of(Topic.RECEIPTS), 1, replicas, brief()),
                topic(names.of(Topic.WORKERS), 1, replicas, replayed(reports)),
                topic(names.of(Topic.ANSWERS), 1, replicas, brief()),
                topic(names.of(Topic.DEAD_LETTERS), 1, replicas, expiring(settings.retention())),
                topic(
                        names.of(Topic.REQUESTS),
                        settings.partitions(),
                        replicas,
                        synced(expiring(Collections.max(List.of(settings.retention(), LEAST_FOR_REQUESTS))))),
                topic(names.of(Topic.REPLIES), settings.partitions(), replicas, synced(expiring(settings.retention()))),
                topic(names.of(Topic.EVENTS), 1, replicas, synced(expiring(settings.retention()))));
    }

    /** A record is on disk before it is acknowledged. */
    private static Map<String, String> synced(Map<String, String> configs) {
        configs.put(TopicConfig.FLUSH_MESSAGES_INTERVAL_CONFIG, "1");
        return configs;
    }

    /** A record is synced, and stays until its tombstone. */
    private static Map<String, String> durable() {
        return synced(new HashMap<>(Map.of(
                TopicConfig.CLEANUP_POLICY_CONFIG,
                TopicConfig.CLEANUP_POLICY_COMPACT,
                TopicConfig.DELETE_RETENTION_MS_CONFIG,
                millis(Duration.ofHours(1)))));
    }

    private static Map<String, String> expiring(Duration retention) {
        return new HashMap<>(Map.of(
                TopicConfig.CLEANUP_POLICY_CONFIG,
                TopicConfig.CLEANUP_POLICY_DELETE,
                TopicConfig.RETENTION_MS_CONFIG,
                millis(retention),
                TopicConfig.RETENTION_BYTES_CONFIG,
                "-1",
                TopicConfig.SEGMENT_MS_CONFIG,
                millis(cleaningInterval(retention))));
    }

    /** A record is of use only for a moment, so a busy partition keeps it for less than the usual time. */
    private static Map<String, String> brief() {
        Map<String, String> configs = expiring(BRIEF);
        configs.put(TopicConfig.SEGMENT_BYTES_CONFIG, Integer.toString(SMALL_SEGMENT_BYTES));
        configs.put(TopicConfig.RETENTION_BYTES_CONFIG, Integer.toString(2 * SMALL_SEGMENT_BYTES));
        return configs;
    }

    /** A new gateway replays all that has not been compacted, which is at least the open segment. */
    private static Map<String, String> replayed(Map<String, String> configs) {
        configs.put(TopicConfig.SEGMENT_BYTES_CONFIG, Integer.toString(SMALL_SEGMENT_BYTES));
        configs.put(TopicConfig.MIN_CLEANABLE_DIRTY_RATIO_CONFIG, "0.2");
        return configs;
    }

    private static NewTopic topic(String name, int partitions, int replicas, Map<String, String> configs) {
        configs.putIfAbsent(TopicConfig.SEGMENT_BYTES_CONFIG, Integer.toString(SEGMENT_BYTES));
        configs.put(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG, replicas >= 3 ? "2" : "1");
        return new NewTopic(name, partitions, (short) replicas).configs(configs);
    }

    private static String millis(Duration duration) {
        return Long.toString(duration.toMillis());
    }
}
