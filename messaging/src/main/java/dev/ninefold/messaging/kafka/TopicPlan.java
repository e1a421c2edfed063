package dev.ninefold.messaging.kafka;

import dev.ninefold.jobs.Service;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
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
final class TopicPlan {
    static final Duration PATIENCE_TO_CREATE = Duration.ofSeconds(30);

    private static final Duration BRIEF = Duration.ofMinutes(10);

    /** Data outlives its job by this much, so that a job expires whole even if clocks differ a little. */
    private static final Duration MARGIN = Duration.ofMinutes(10);

    /** Kafka deletes only whole segments, so they must be small beside the retention for it to bound the disk. */
    private static final int SEGMENTS = 8;

    private static final int SEGMENT_BYTES = 128 << 20;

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
        Map<ConfigResource, Collection<AlterConfigOp>> retentions = new HashMap<>();
        Map<String, NewPartitions> counts = new HashMap<>();
        for (NewTopic topic : existing) {
            retentions.put(
                    new ConfigResource(ConfigResource.Type.TOPIC, topic.name()),
                    Stream.of(TopicConfig.RETENTION_MS_CONFIG, TopicConfig.SEGMENT_MS_CONFIG)
                            .map(name -> new ConfigEntry(name, topic.configs().get(name)))
                            .map(entry -> new AlterConfigOp(entry, AlterConfigOp.OpType.SET))
                            .toList());
            counts.put(topic.name(), NewPartitions.increaseTo(topic.numPartitions()));
        }
        // An operator who manages the topics may have withheld the right to change them.
        awaitAll(admin.incrementalAlterConfigs(retentions).values().values(), AuthorizationException.class);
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

    static List<NewTopic> of(TopicSettings settings, int brokers) {
        int replicas = settings.replicas().orElse(Math.clamp(brokers, 1, 3));
        Duration kept = settings.retention().plus(MARGIN);
        List<NewTopic> topics = new ArrayList<>(List.of(
                topic(Topics.JOURNAL, 1, replicas, kept),
                topic(Topics.STOPS, 1, replicas, kept),
                topic(Topics.DEAD_LETTERS, 1, replicas, kept),
                topic(Topics.ANSWERS, 1, replicas, BRIEF),
                topic(Topics.RESULTS, settings.partitions(), replicas, kept)));
        for (Service service : Service.values()) {
            topics.add(topic(Topics.quick(service), settings.partitions(), replicas, BRIEF));
            for (int lane = 0; lane < Topics.LANES; lane++) {
                topics.add(topic(Topics.bulk(service, lane), settings.partitions(), replicas, kept));
            }
        }
        return topics;
    }

    private static NewTopic topic(String name, int partitions, int replicas, Duration retention) {
        return new NewTopic(name, partitions, (short) replicas)
                .configs(Map.of(
                        TopicConfig.CLEANUP_POLICY_CONFIG,
                        TopicConfig.CLEANUP_POLICY_DELETE,
                        TopicConfig.RETENTION_MS_CONFIG,
                        Long.toString(retention.toMillis()),
                        TopicConfig.RETENTION_BYTES_CONFIG,
                        "-1",
                        TopicConfig.SEGMENT_MS_CONFIG,
                        Long.toString(retention.toMillis() / SEGMENTS),
                        TopicConfig.SEGMENT_BYTES_CONFIG,
                        Integer.toString(SEGMENT_BYTES),
                        TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG,
                        replicas >= 3 ? "2" : "1"));
    }
}
