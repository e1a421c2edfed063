package dev.ninefold.gateway.topics.requests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;

class OffsetTrackerTest {
    private static final TopicPartition PARTITION = new TopicPartition("requests", 0);

    private final OffsetTracker positions = new OffsetTracker();
    private final AtomicLong held = new AtomicLong();

    @Test
    void commitsExactlyUpToTheFirstOpenMessageInWhateverOrderTheyClose() {
        Random random = new Random(1);
        List<PendingMessage> open = new ArrayList<>();
        for (long offset = 0; offset < 40_000; offset += 2) {
            open.add(TestMessages.at(offset, "", held));
            positions.add(PARTITION, open.getLast());
            // The first stays open for long, so that closed ones are cleared out from behind it.
            int spared = offset < 30_000 ? 1 : 0;
            while (open.size() > spared && random.nextInt(5) < 3) {
                open.remove(random.nextInt(spared, open.size())).close();
            }

            assertThat(positions.toCommit().get(PARTITION).offset())
                    .isEqualTo(open.isEmpty() ? offset + 1 : open.getFirst().offset());
        }
        assertThat(positions.pendingMessages()).isEqualTo(open.size());
    }

    @Test
    void aClosedMessageLetsGoOfItsValueKeyAndHeaders() {
        PendingMessage message = TestMessages.at(7, "{}", held);

        message.close();

        assertThat(message.value()).isNull();
        assertThat(message.address()).isEmpty();
        assertThat(message.size()).isEqualTo(2);
    }

    @Test
    void aPartitionThatIsGivenUpFreesItsMessagesAndCommitsNoneOfThem() {
        PendingMessage message = TestMessages.at(7, "", held);
        message.setHeapBytes(100);
        positions.add(PARTITION, message);

        positions.drop(List.of(PARTITION));
        message.setHeapBytes(200);

        assertThat(held).hasValue(0);
        assertThat(positions.toCommit()).isEmpty();
    }
}
