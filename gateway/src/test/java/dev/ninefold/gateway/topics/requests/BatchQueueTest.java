package dev.ninefold.gateway.topics.requests;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.jobs.Operation;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BatchQueueTest {
    private final BatchQueue queue = new BatchQueue();

    private void add(int count, String operation, String options) throws IOException {
        SingleChunkRequest request = TestMessages.small(operation, options);
        IntStream.range(0, count).forEach(_ -> queue.add(request));
    }

    @Test
    void onlyEqualRequestsShareABatchAndKindsTakeTurns() throws Exception {
        add(300, "solve", "");
        add(2, "solve", "\"max-steps\":5");
        add(2, "solve", "\"all\":true,\"limit\":5");

        List<Integer> sizes = new ArrayList<>();
        while (queue.size() > 0) {
            sizes.add(queue.take().requests().size());
        }

        assertThat(sizes).containsExactly(256, 2, 1, 44, 1);
    }

    @Test
    void requestsWithSeedsOfTheirOwnGoAloneButAreOneKind() throws Exception {
        for (int i = 0; i < 50; i++) {
            add(1, "transform", "\"shuffle\":true");
        }
        add(1, "solve", "");

        assertThat(queue.size()).isEqualTo(51);
        assertThat(queue.take().requests()).hasSize(1);
        assertThat(queue.take().common().request().operation()).isEqualTo(Operation.SOLVE);
    }

    @Test
    void batchesGrowWhileTheyAreQuickAndShrinkToTheAim() throws Exception {
        add(100, "grade", "");
        RequestBatch first = queue.take();
        queue.recordTime(first, Duration.ZERO);
        RequestBatch second = queue.take();
        queue.recordTime(second, BatchQueue.TARGET_TIME.multipliedBy(4));

        assertThat(List.of(first, second, queue.take()))
                .extracting(batch -> batch.requests().size())
                .containsExactly(8, 16, 4);
    }

    @Test
    void aDeclinedBatchComesBackWholeInSmallerPieces() throws Exception {
        add(17, "solve", "");
        queue.addSplit(queue.take());

        List<Integer> sizes = new ArrayList<>();
        while (queue.size() > 0) {
            sizes.add(queue.take().requests().size());
        }

        assertThat(sizes).containsExactly(3, 3, 3, 3, 3, 2);
    }
}
