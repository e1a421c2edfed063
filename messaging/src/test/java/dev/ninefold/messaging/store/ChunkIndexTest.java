package dev.ninefold.messaging.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobData;
import dev.ninefold.messaging.protocol.Payload;
import dev.ninefold.messaging.wire.Wire;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChunkIndexTest {
    private final List<byte[]> records = new ArrayList<>();
    private int fetches;

    private final JobStore store = new JobStore() {
        @Override
        public Publisher.PendingSend send(int chunk, JobData data) {
            records.add(Wire.encode(data));
            return new Publisher.PendingSend(CompletableFuture.completedFuture(
                    new RecordMetadata(new TopicPartition("", 0), records.size() - 1, 0, 0, 0, 0)));
        }

        @Override
        public byte[] fetch(long offset) {
            fetches++;
            return records.get((int) offset);
        }
    };

    /** Chunk n lies at offset 7n and has ten records. */
    private ChunkIndex indexOf(int chunks) {
        Random random = new Random(chunks);
        ChunkIndex index = ChunkIndex.EMPTY;
        for (int chunk = 0; chunk < chunks; chunk++) {
            index = index.plus(7L * chunk, 10);
            index = random.nextInt(20) == 0 ? ChunkIndexWriter.fold(index, store) : index;
        }
        return ChunkIndexWriter.finish(index, store);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 4, 5, 31, 32, 33, 1023, 1024, 1025, 40_000})
    void aFinishedIndexIsSmallAndReadingItInOrderFetchesEachPageOnce(int chunks) throws IOException {
        ChunkIndex index = indexOf(chunks);
        assertThat(index.nodes()).hasSizeLessThanOrEqualTo(4);
        assertThat(index.chunks()).isEqualTo(chunks);
        ChunkIndexReader reader = new ChunkIndexReader(store);
        for (int chunk = 0; chunk < chunks; chunk++) {
            assertThat(reader.chunk(index, chunk).offset()).isEqualTo(7L * chunk);
        }
        assertThat(fetches).isEqualTo(records.size());
    }

    @Test
    void recordsArePassedOverWithoutFetchingTheirPages() throws IOException {
        ChunkIndex index = indexOf(40_000);
        ChunkIndexReader reader = new ChunkIndexReader(store);
        long toSkip = 333_335;
        int number = 0;
        ChunkIndex.Node node = reader.find(index, number, toSkip);
        for (; node.records() <= toSkip; node = reader.find(index, number, toSkip)) {
            toSkip -= node.records();
            number += node.chunks();
        }
        assertThat(List.of(node.offset(), toSkip)).containsExactly(7L * 33_333, 5L);
        assertThat(fetches).isLessThan(5);
    }

    @Test
    void resultsInSeveralPiecesAreReadAsOne() throws IOException {
        ChunkResultStore stored = new ChunkResultStore(store, 0);
        stored.add(new Payload(new byte[] {1, 2}));
        stored.add(new Payload(new byte[] {3}));
        assertThat(ChunkResultStore.open(store, stored.finish())).hasBinaryContent(new byte[] {1, 2, 3});
    }
}
