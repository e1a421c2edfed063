package dev.ninefold.messaging.setup;

import static dev.ninefold.messaging.setup.DefaultTopicSettings.plan;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.messaging.kafka.Topic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.NewTopic;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TopicPlanTest {
    @ParameterizedTest
    @CsvSource({"1, 1, 1", "2, 2, 1", "3, 3, 2", "9, 3, 2"})
    void keepsAsManyCopiesAsTheBrokersAllow(int brokers, short copies, String inSync) {
        int replicas = TopicPlan.replicas(DefaultTopicSettings.TOPICS, brokers);
        for (Topic topic : Topic.values()) {
            NewTopic made = TopicPolicyProbe.asPlanned(TopicPlan.of(topic, DefaultTopicSettings.TOPICS, replicas));
            assertThat(made.replicationFactor()).isEqualTo(copies);
            assertThat(made.configs()).containsEntry("min.insync.replicas", inSync);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"JOURNAL", "DATA"})
    void aJobsRecordsAreSyncedAndStayUntilTheirTombstones(Topic topic) {
        assertThat(TopicPolicyProbe.asPlanned(plan(topic)).configs())
                .containsEntry("cleanup.policy", "compact")
                .containsEntry("flush.messages", "1");
    }

    @ParameterizedTest
    @EnumSource
    void theManualListsEachTopicAsPlanned(Topic topic) throws IOException {
        PlannedTopic plan = plan(topic);
        String settings = plan.settings().stream()
                .filter(setting -> setting.risk() != TopicRisk.COPIES)
                .map(setting -> "`" + setting + "`")
                .collect(Collectors.joining(" "));
        assertThat(Files.readAllLines(Path.of("../docs/kafka.md")))
                .contains("| `" + plan.name() + "` | " + plan.partitions() + " | " + settings + " |");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "DATA; compact; 1000; 1000; false",
                "DATA; delete; -1; -1; false",
                "DATA; delete; 604800000; -1; true",
                "DATA; compact, delete; -1; 1000; true",
                "JOURNAL; compact,delete; 604800000; -1; true",
                "TICKETS; delete; 1000; 1000; false",
                "REPLIES; compact; -1; -1; true",
                "REQUESTS; delete; 1000; -1; false"
            })
    void onlySettingsThatLoseWorkAreFaults(Topic topic, String policy, String millis, String bytes, boolean fault) {
        Map<String, String> actual = Map.of("cleanup.policy", policy, "retention.ms", millis, "retention.bytes", bytes);
        assertThat(plan(topic).faultOfSettings(actual).isPresent()).isEqualTo(fault);
    }

    @ParameterizedTest
    @CsvSource({"86399999, false", "86400000, true", "999999999999, true", "-1, true"})
    void aLongerRetentionOfDeadLettersWillDo(String millis, boolean met) {
        assertThat(plan(Topic.DEAD_LETTERS).settings())
                .filteredOn(setting -> setting.name().equals("retention.ms"))
                .singleElement()
                .matches(setting -> setting.isMetBy(Map.of("retention.ms", millis)) == met);
    }
}
