package dev.ninefold.messaging.setup;

import dev.ninefold.messaging.kafka.Topic;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.common.config.TopicConfig;

/** A topic as Ninefold would have it, and the least that it must be. */
record PlannedTopic(Topic topic, String name, int partitions, int replicas, List<PlannedSetting> settings) {
    private static final List<String> RETENTIONS =
            List.of(TopicConfig.RETENTION_MS_CONFIG, TopicConfig.RETENTION_BYTES_CONFIG);

    /** Other programs use it. So it belongs to the operator once it exists, and HTTP works without it. */
    boolean isPublic() {
        return topic == Topic.REQUESTS || topic == Topic.REPLIES || topic == Topic.EVENTS;
    }

    private boolean holdsJobs() {
        return topic == Topic.JOURNAL || topic == Topic.DATA;
    }

    /** The topic may be made only with one of these sets of settings. The first is the best. */
    List<Map<String, String>> requiredSettings() {
        return holdsJobs()
                ? List.of(
                        Map.of(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_COMPACT),
                        Map.of(
                                TopicConfig.RETENTION_MS_CONFIG, PlannedSetting.UNLIMITED,
                                TopicConfig.RETENTION_BYTES_CONFIG, PlannedSetting.UNLIMITED))
                : List.of(Map.of());
    }

    /** Why a topic with so many partitions cannot be used, if that is so. */
    Optional<String> faultOfPartitions(int actual) {
        return topic == Topic.JOURNAL && actual != 1
                ? Optional.of("the topic " + name + " has " + actual + " partitions, and must have one")
                : Optional.empty();
    }

    /** How a topic with these settings would lose records that are still needed, if it would. */
    Optional<String> faultOfSettings(Map<String, String> actual) {
        Set<String> policy = PlannedSetting.words(actual.getOrDefault(TopicConfig.CLEANUP_POLICY_CONFIG, ""));
        if (holdsJobs() && policy.contains(TopicConfig.CLEANUP_POLICY_DELETE)) {
            return RETENTIONS.stream()
                    .filter(limit ->
                            !actual.containsKey(limit) || Double.isFinite(PlannedSetting.size(actual.get(limit))))
                    .findFirst()
                    .map(limit -> "the topic " + name + " would delete stored jobs by its " + limit
                            + " (give it cleanup.policy=compact)");
        }
        return (topic == Topic.REQUESTS || topic == Topic.REPLIES)
                        && policy.contains(TopicConfig.CLEANUP_POLICY_COMPACT)
                ? Optional.of("the topic " + name + " would keep only one record a key (give it cleanup.policy=delete)")
                : Optional.empty();
    }
}
