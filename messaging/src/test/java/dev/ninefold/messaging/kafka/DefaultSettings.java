package dev.ninefold.messaging.kafka;

import java.time.Duration;
import java.util.OptionalInt;
import java.util.Set;

/** The settings of an installation that sets nothing. */
record DefaultSettings(
        String prefix,
        int partitions,
        OptionalInt replicas,
        Duration retention,
        long freeBytes,
        Set<Role> roles,
        boolean align)
        implements TopicSettings {
    static final TopicSettings TOPICS =
            new DefaultSettings("ninefold", 12, OptionalInt.empty(), Duration.ofDays(1), 0, Set.of(Role.GATEWAY), true);

    static PlannedTopic plan(Topic topic) {
        return TopicPlan.of(topic, TOPICS, 3);
    }
}
