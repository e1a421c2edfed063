package dev.ninefold.jobs.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Grid;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Subtotal;
import dev.ninefold.jobs.task.solve.CountTask;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.solve.Count;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SplitCountTest {
    private static final long ALL = Long.MAX_VALUE;
    private static final Grid ORDINARY = Grid.parse(Samples.AMBIGUOUS);
    private static final Grid LARGE = Grid.empty(Layouts.of(6));
    private static final List<Entry> ENTRIES =
            List.of(Entry.of(1, ORDINARY), Entry.of(2, LARGE), Entry.of(3, ORDINARY));

    private static final class Collector implements PartProgressWriter {
        final List<Result> results = new ArrayList<>();
        int reports;

        @Override
        public void write(Result result) {
            results.add(result);
        }

        @Override
        public void progress(int done, int parts) {
            reports++;
        }

        @Override
        public void flush() {}
    }

    private static List<Chunk> chunks(CountTask task, List<Entry> entries) {
        List<Chunk> chunks = new ArrayList<>();
        Chunker chunker = new Chunker(task, chunks::add);
        entries.forEach(chunker);
        chunker.flush();
        return chunks;
    }

    @ParameterizedTest
    @CsvSource({
        "9223372036854775807, 1000000000, MULTIPLE, 28200960, true",
        "28200961, 1000000000, MULTIPLE, 28200960, true",
        "28200960, 1000000000, MULTIPLE, 28200960, false",
        "20000000, 1000000000, MULTIPLE, 20000000, false",
        "9223372036854775807, 10000, LIMIT, , false",
        "9223372036854775807, 100, LIMIT, , false"
    })
    void aSplitCountGivesTheRecordsOfAWholeOne(long limit, long steps, Status status, String count, boolean exact)
            throws IOException {
        CountTask task = new CountTask(limit, steps);
        List<Result> whole = new ArrayList<>();
        task.run(new Chunk.Puzzles(ENTRIES), Cancellation.NEVER, whole::add);
        assertThat(whole.get(1).status()).isEqualTo(status);
        assertThat(whole.get(1).fields().text("count").orElse(null)).isEqualTo(count);
        assertThat(whole.get(1).fields().flag("exact")).isEqualTo(exact);

        List<Chunk> chunks = chunks(task, ENTRIES);
        assertThat(chunks.stream().mapToLong(Chunk::size).sum()).isEqualTo(3);
        Collector collector = new Collector();
        new LocalRunner(3).run(task, chunks::forEach, collector);
        assertThat(collector.results).isEqualTo(whole);
        assertThat(collector.reports)
                .isEqualTo(task.parts(new Chunk.Splittable(ENTRIES.get(1)), Cancellation.NEVER))
                .isGreaterThan(1);
    }

    @Test
    void aPartThatRunsTwiceGivesTheSameResultAndIsNeverAddedTwice() throws IOException {
        List<Result> runs = new ArrayList<>();
        for (int run = 0; run < 2; run++) {
            new CountTask(ALL, ALL).run(new Chunk.Part(Entry.of(1, LARGE), 0, 9), Cancellation.NEVER, runs::add);
        }
        assertThat(runs.getFirst()).isEqualTo(runs.getLast());
        SubtotalMerger merger = new SubtotalMerger(new Collector());
        merger.write(runs.getFirst());
        assertThatIOException().isThrownBy(() -> merger.write(runs.getLast()));
    }

    @Test
    void totalsNeitherOverflowNorLoseAReachedLimit() {
        assertThat(Subtotal.total(
                        List.of(new Subtotal(0, 2, ALL - 1, true, ALL, 0), new Subtotal(1, 2, ALL - 1, false, ALL, 0))))
                .isEqualTo(new Count(Status.MULTIPLE, ALL, false));
    }

    @Test
    void ordinaryPuzzlesShareChunksAndALateLargeOneIsStillSplit() {
        List<Entry> entries = IntStream.rangeClosed(1, 20_000)
                .mapToObj(index -> Entry.of(index, index == 15_000 ? LARGE : ORDINARY))
                .toList();
        List<Chunk> chunks = chunks(new CountTask(ALL, ALL), entries);
        assertThat(chunks).contains(new Chunk.Splittable(entries.get(14_999))).hasSizeLessThan(300);
    }
}
