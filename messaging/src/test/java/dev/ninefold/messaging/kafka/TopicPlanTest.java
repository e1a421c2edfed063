package dev.ninefold.messaging.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopicPlanTest {
    private record Settings(
            String prefix, int partitions, OptionalInt replicas, Duration retention, long freeBytes, boolean align)
            implements TopicSettings {}

    private static final Settings SETTINGS = new Settings("team", 7, OptionalInt.empty(), Duration.ofDays(1), 0, false);

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "2, 2, 1", "3, 3, 2", "9, 3, 2"})
    void keepsAsManyCopiesAsTheBrokersAllow(int brokers, short copies, String inSync) {
        assertThat(TopicPlan.of(SETTINGS, brokers)).isNotEmpty().allSatisfy(topic -> {
            assertThat(topic.replicationFactor()).isEqualTo(copies);
            assertThat(topic.configs()).containsEntry("min.insync.replicas", inSync);
        });
    }

    @Test
    void aJobsRecordsAreSyncedAndStayUntilTheirTombstones() {
        assertThat(TopicPlan.of(SETTINGS, 1))
                .filteredOn(topic -> List.of("team.jobs", "team.data").contains(topic.name()))
                .hasSize(2)
                .allSatisfy(topic -> {
                    assertThat(topic.configs())
                            .containsEntry("cleanup.policy", "compact")
                            .containsEntry("flush.messages", "1");
                    assertThat(topic.numPartitions()).isEqualTo(topic.name().equals("team.jobs") ? 1 : 7);
                });
    }
}
