package dev.ninefold.jobs.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Result;
import dev.ninefold.formats.write.ResultWriter;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.Task;
import dev.ninefold.jobs.task.solve.SolveTask;
import dev.ninefold.solve.Cancellation;
import dev.ninefold.testing.RandomGrids;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LocalRunnerTest {
    private static final Task TASK = new SolveTask(3);
    private static final List<Entry> ENTRIES = IntStream.rangeClosed(1, 300)
            .mapToObj(i -> Entry.of(i, RandomGrids.anyStatus(Layout.classic(), new Random(i))))
            .toList();
    private static final Chunk ONE = new Chunk.Puzzles(List.of(Entry.of(1, Grid.parse(Samples.PUZZLE))));

    private static class Collector implements ResultWriter {
        final List<Result> results = new ArrayList<>();

        @Override
        public void write(Result result) throws IOException {
            results.add(result);
        }

        @Override
        public void flush() {}
    }

    @Property(tries = 30, seed = "1")
    void resultsDependOnNeitherThreadsNorChunkBoundaries(
            @ForAll @IntRange(min = 1, max = 6) int threads, @ForAll @IntRange(min = 1, max = 300) int size)
            throws IOException {
        List<Result> whole = new ArrayList<>();
        TASK.run(new Chunk.Puzzles(ENTRIES), Cancellation.NEVER, whole::add);
        ChunkSource source = consumer -> {
            for (int i = 0; i < ENTRIES.size(); i += size) {
                consumer.accept(new Chunk.Puzzles(ENTRIES.subList(i, Math.min(ENTRIES.size(), i + size))));
            }
        };
        Collector collector = new Collector();
        new LocalRunner(threads).run(TASK, source, collector);
        assertThat(collector.results).hasSize(300).isEqualTo(whole);
    }

    @Test
    void whatCameBeforeAnInputFaultIsStillWritten() {
        Collector collector = new Collector();
        ChunkSource source = consumer -> {
            consumer.accept(ONE);
            throw new IOException("cut short");
        };
        assertThatIOException()
                .isThrownBy(() -> new LocalRunner(2).run(TASK, source, collector))
                .withMessage("cut short");
        assertThat(collector.results).hasSize(1);
    }

    @Test
    void aWriterThatFailsStopsAnEndlessSource() throws InterruptedException {
        CountDownLatch stopped = new CountDownLatch(1);
        ChunkSource endless = consumer -> {
            try {
                while (true) {
                    consumer.accept(ONE);
                }
            } finally {
                stopped.countDown();
            }
        };
        Collector broken = new Collector() {
            @Override
            public void write(Result result) throws IOException {
                throw new IOException("full");
            }
        };
        assertThatIOException().isThrownBy(() -> new LocalRunner(2).run(TASK, endless, broken));
        assertThat(stopped.await(60, TimeUnit.SECONDS)).isTrue();
    }
}
