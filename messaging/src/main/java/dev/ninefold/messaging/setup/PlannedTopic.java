package dev.ninefold.messaging.setup;

import dev.ninefold.messaging.kafka.Topic;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.common.config.TopicConfig;

/** A topic with all the settings that Ninefold wants, and the checks that decide whether it is usable at all. */
record PlannedTopic(Topic topic, String name, int partitions, int replicas, List<PlannedSetting> settings) {
    private static final List<String> RETENTIONS =
            List.of(TopicConfig.RETENTION_MS_CONFIG, TopicConfig.RETENTION_BYTES_CONFIG);

    /**
     * Whether other programs use it. Once such a topic exists only the operator changes it, and HTTP works without it.
     */
    boolean isPublic() {
        return topic == Topic.REQUESTS || topic == Topic.REPLIES || topic == Topic.EVENTS;
    }

    private boolean holdsJobs() {
        return topic == Topic.JOURNAL || topic == Topic.DATA;
    }

    /** The topic must be created with one of these sets of settings. The first is preferred. */
    List<Map<String, String>> requiredSettings() {
        return holdsJobs()
                ? List.of(
                        Map.of(TopicConfig.CLEANUP_POLICY_CONFIG, TopicConfig.CLEANUP_POLICY_COMPACT),
                        Map.of(
                                TopicConfig.RETENTION_MS_CONFIG, PlannedSetting.UNLIMITED,
                                TopicConfig.RETENTION_BYTES_CONFIG, PlannedSetting.UNLIMITED))
                : List.of(Map.of());
    }

    /** Why the topic is unusable with this number of partitions; empty if it is usable. */
    Optional<String> faultOfPartitions(int actual) {
        return topic == Topic.JOURNAL && actual != 1
                ? Optional.of("the topic " + name + " has " + actual + " partitions, and must have one")
                : Optional.empty();
    }

    /** How the topic would lose needed records with these settings; empty if it would not. */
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
