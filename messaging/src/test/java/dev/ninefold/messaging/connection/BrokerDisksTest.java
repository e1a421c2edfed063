package dev.ninefold.messaging.connection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.apache.kafka.common.message.DescribeLogDirsResponseData;
import org.apache.kafka.common.message.DescribeLogDirsResponseData.DescribeLogDirsResult;
import org.junit.jupiter.api.Test;

class BrokerDisksTest {
    private static DescribeLogDirsResponseData broker(long... free) {
        return new DescribeLogDirsResponseData()
                .setResults(LongStream.of(free)
                        .mapToObj(bytes -> new DescribeLogDirsResult().setUsableBytes(bytes))
                        .toList());
    }

    @Test
    void theFullestFolderThatWorksCounts() {
        assertThat(BrokerDisks.freeSpaceOf(List.of(broker(900, -1), broker(700, 300))))
                .isEqualTo(new BrokerDisks.FreeSpace.Known(300));
    }

    @Test
    void anAnswerWithoutAFigureIsNotRoom() {
        assertThat(BrokerDisks.freeSpaceOf(List.of(broker(900), broker())))
                .isInstanceOf(BrokerDisks.FreeSpace.Unknown.class);
        assertThat(BrokerDisks.freeSpaceOf(List.of(broker(-1)))).isInstanceOf(BrokerDisks.FreeSpace.Unknown.class);
    }

    /** The request relies on this default of Kafka's: a null list would have every partition of the cluster listed. */
    @Test
    void asksAboutNoTopic() {
        assertThat(BrokerDisks.request().build().isAllTopicPartitions()).isFalse();
    }
}
