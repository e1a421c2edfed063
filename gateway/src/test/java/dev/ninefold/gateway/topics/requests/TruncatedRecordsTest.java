package dev.ninefold.gateway.topics.requests;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.kafka.common.compress.Compression;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.record.DefaultRecordBatch;
import org.apache.kafka.common.record.MemoryRecords;
import org.apache.kafka.common.record.Record;
import org.apache.kafka.common.record.SimpleRecord;
import org.apache.kafka.common.utils.BufferSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TruncatedRecordsTest {
    private static final byte[] SMALL = {1, 2, 3};
    private static final Header[] HEADERS = {new RecordHeader("é", SMALL), new RecordHeader("", null)};
    private static final SimpleRecord USUAL = new SimpleRecord(1000, SMALL, SMALL, HEADERS);

    private static MemoryRecords packed(String codec, SimpleRecord... records) {
        return MemoryRecords.withRecords(17L, Compression.of(codec).build(), records);
    }

    private static List<Record> unpacked(MemoryRecords records) {
        List<Record> all = new ArrayList<>();
        try (TruncatedRecords iterator =
                new TruncatedRecords((DefaultRecordBatch) records.firstBatch(), BufferSupplier.NO_CACHING)) {
            iterator.forEachRemaining(all::add);
        }
        return all;
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "gzip", "snappy", "lz4", "zstd"})
    void recordsWithinTheLimitsAreThoseThatKafkaReads(String codec) {
        MemoryRecords records = packed(
                codec,
                USUAL,
                new SimpleRecord(5, (byte[]) null, null),
                new SimpleRecord(7, new byte[0], new byte[0]),
                new SimpleRecord(2000, new byte[PendingMessage.MAX_ADDRESS], new byte[100_000]));

        assertThat(unpacked(records)).containsExactlyElementsOf(records.records());
    }

    @ParameterizedTest
    @ValueSource(strings = {"none", "gzip", "snappy", "lz4", "zstd"})
    void aKeyAndAValueAreCutJustPastTheirLimits(String codec) {
        byte[] large = new byte[PendingMessage.MAX_VALUE + 100_000];

        List<Record> read = unpacked(packed(codec, new SimpleRecord(1, large, large, HEADERS), USUAL));

        assertThat(read.getFirst().keySize()).isEqualTo(PendingMessage.MAX_ADDRESS + 1);
        assertThat(read.getFirst().valueSize()).isEqualTo(PendingMessage.MAX_VALUE + 1);
        assertThat(read.getFirst().headers()).isEqualTo(HEADERS);
        assertThat(new SimpleRecord(read.getLast())).isEqualTo(USUAL);
    }

    @Test
    void tooManyHeadersOrTooLongAreOneThatIsOverTheLimit() {
        Header[] many = Collections.nCopies(100_000, HEADERS[1]).toArray(Header[]::new);
        Header[] large = {new RecordHeader("a", new byte[1 << 20])};

        for (Header[] headers : List.of(many, large)) {
            List<Record> read = unpacked(packed("gzip", new SimpleRecord(1, SMALL, SMALL, headers), USUAL));

            assertThat(read.getFirst().headers()).hasSize(1);
            assertThat(read.getFirst().headers()[0].value()).hasSize(PendingMessage.MAX_ADDRESS + 1);
            assertThat(new SimpleRecord(read.getLast())).isEqualTo(USUAL);
        }
    }
}
