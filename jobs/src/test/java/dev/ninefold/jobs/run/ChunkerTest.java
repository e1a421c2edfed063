package dev.ninefold.jobs.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Symbols;
import dev.ninefold.jobs.packed.PackedWriter;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.grade.GradeTask;
import dev.ninefold.jobs.task.solve.SolveTask;
import dev.ninefold.testing.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChunkerTest {
    private static final Grid PUZZLE = Grid.parse(Samples.PUZZLE);

    private final List<Chunk> chunks = new ArrayList<>();
    private final Chunker chunker = new Chunker(new SolveTask(1), chunks::add);

    @Test
    void chunksStartSmallAndGrowToFullSize() {
        for (int i = 1; i <= 200_000; i++) {
            chunker.accept(Entry.of(i, PUZZLE));
        }
        assertThat(chunks.getFirst().size()).isEqualTo(256);
        assertThat(chunks.getLast().size()).isEqualTo(Chunk.FULL_COST);
    }

    @Test
    void longLabelsNeverMakeAChunkTooLargeForKafka() throws IOException {
        Random random = new Random(2);
        for (int i = 1; i <= 600; i++) {
            Notes notes = new Notes(null, "€".repeat(random.nextInt(30_000)), Symbols.STANDARD, Fields.NONE);
            chunker.accept(new Entry(i, 7L * i, new Content.Puzzle(PUZZLE), notes));
        }
        chunker.flush();
        assertThat(chunks.stream().mapToLong(Chunk::size).sum()).isEqualTo(600);
        for (Chunk chunk : chunks) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            PackedWriter writer = new PackedWriter(bytes);
            for (Entry entry : ((Chunk.Puzzles) chunk).entries()) {
                writer.write(entry);
            }
            writer.flush();
            assertThat(bytes.size()).isLessThanOrEqualTo(Chunker.MAX_BYTES);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 8192", "8, 1, 1556", "256, 1, 256", "256, 0.03125, 1556"})
    void onAClusterTheyGrowAsFarAsTheWorkersStillGetMany(int threads, double partRead, long largest) {
        Chunker grading = new Chunker(new GradeTask(1), threads, () -> partRead, chunks::add);
        for (int i = 1; i <= 400_000; i++) {
            grading.accept(Entry.of(i, PUZZLE));
        }
        assertThat(chunks.getLast().size()).isBetween(largest * 99 / 100, largest);
    }
}
