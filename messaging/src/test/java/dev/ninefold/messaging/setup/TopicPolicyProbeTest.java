package dev.ninefold.messaging.setup;

import static dev.ninefold.messaging.setup.DefaultTopicSettings.plan;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.messaging.kafka.Topic;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TopicPolicyProbeTest {
    private static Predicate<NewTopic> forbidding(String... names) {
        return topic -> Collections.disjoint(topic.configs().keySet(), Set.of(names));
    }

    private static Map<String, String> allowed(Topic topic, Predicate<NewTopic> policy) {
        return TopicPolicyProbe.find(plan(topic), true, policy).orElseThrow().configs();
    }

    @ParameterizedTest
    @EnumSource
    void losesOnlyWhatIsForbidden(Topic topic) {
        Map<String, String> rest =
                new HashMap<>(TopicPolicyProbe.asPlanned(plan(topic)).configs());
        rest.keySet().removeAll(Set.of("segment.ms", "segment.bytes", "flush.messages"));
        assertThat(allowed(topic, forbidding("segment.ms", "segment.bytes", "flush.messages")))
                .isEqualTo(rest);
    }

    @Test
    void meetsAPolicyThatForbidsSomeSettingsAndDemandsOthers() {
        Predicate<NewTopic> policy = forbidding("segment.ms", "segment.bytes")
                .and(topic -> topic.configs().keySet().containsAll(List.of("retention.ms", "min.insync.replicas")));
        assertThat(allowed(Topic.RECEIPTS, policy))
                .containsOnlyKeys("cleanup.policy", "retention.ms", "retention.bytes", "min.insync.replicas");
    }

    @Test
    void dataWithoutALagKeepsTheBrokersRatioSoThatItIsStillCompacted() {
        assertThat(allowed(Topic.DATA, forbidding("max.compaction.lag.ms")))
                .containsEntry("cleanup.policy", "compact")
                .doesNotContainKey("min.cleanable.dirty.ratio");
    }

    @Test
    void jobsGoOnlyIntoATopicThatKeepsThem() {
        assertThat(allowed(Topic.DATA, forbidding("cleanup.policy")))
                .containsEntry("retention.ms", "-1")
                .containsEntry("retention.bytes", "-1");
        assertThat(TopicPolicyProbe.find(plan(Topic.DATA), true, forbidding("cleanup.policy", "retention.ms")))
                .isEmpty();
    }

    @Test
    void takesTheBrokersNumberOfCopiesUnlessOneWasSet() {
        Predicate<NewTopic> policy = topic -> topic.replicationFactor() != 3;
        NewTopic found =
                TopicPolicyProbe.find(plan(Topic.JOURNAL), true, policy).orElseThrow();
        assertThat(found.replicationFactor()).isNegative();
        assertThat(found.configs()).containsKey("flush.messages").doesNotContainKey("min.insync.replicas");
        assertThat(TopicPolicyProbe.find(plan(Topic.JOURNAL), false, policy)).isEmpty();
    }
}
