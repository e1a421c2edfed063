package dev.ninefold.messaging.setup;

import dev.ninefold.messaging.kafka.Topic;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.Set;

/** The settings of an installation that sets nothing. */
record DefaultTopicSettings(
        String prefix,
        int partitions,
        OptionalInt replicas,
        Duration retention,
        long freeBytes,
        Set<ProcessRole> roles,
        boolean align)
        implements TopicSettings {
    static final TopicSettings TOPICS = new DefaultTopicSettings(
            "ninefold", 12, OptionalInt.empty(), Duration.ofDays(1), 0, Set.of(ProcessRole.GATEWAY), true);

    static PlannedTopic plan(Topic topic) {
        return TopicPlan.of(topic, TOPICS, 3);
    }
}
