package dev.ninefold.jobs.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Symbols;
import dev.ninefold.jobs.packed.PackedWriter;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.grade.GradeTask;
import dev.ninefold.jobs.task.solve.SolveTask;
import dev.ninefold.testing.Samples;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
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
        assertChunksFit(chunker, 600);
    }

    @Test
    void theMostRulesNeverMakeAChunkTooLargeForKafka() throws IOException {
        Chunker large = new Chunker(new SolveTask(1), 1, () -> 0.001, chunks::add);
        for (int i = 1; i <= 120; i++) {
            Rule diagonal = Rule.of("little-killer", "" + i, "r1c1,r2c2,r3c3,r4c4,r5c5,r6c6,r7c7,r8c8,r9c9");
            Layout layout = Layout.classic().withRules(Collections.nCopies(Rule.MAX_RULES, diagonal));
            large.accept(Entry.of(i, Grid.empty(layout)));
        }
        assertChunksFit(large, 120);
        assertThat(chunks).anyMatch(chunk -> chunk.size() == 8);
    }

    @Test
    void puzzlesWithRulesStartAloneAndStayFew() {
        Grid killer = Grid.empty(Layout.classic().withRules(Rule.parseAll("cage:3:r1c1,r1c2")));
        for (int i = 1; i <= 1000; i++) {
            chunker.accept(Entry.of(i, killer));
        }
        assertThat(chunks.subList(0, 16)).allMatch(chunk -> chunk.size() == 1);
        assertThat(chunks.getLast().size()).isEqualTo(8);
    }

    private void assertChunksFit(Chunker source, int entries) throws IOException {
        source.flush();
        assertThat(chunks.stream().mapToLong(Chunk::size).sum()).isEqualTo(entries);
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
        Chunker grading = new Chunker(new GradeTask(1, false), threads, () -> partRead, chunks::add);
        for (int i = 1; i <= 400_000; i++) {
            grading.accept(Entry.of(i, PUZZLE));
        }
        assertThat(chunks.getLast().size()).isBetween(largest * 99 / 100, largest);
    }
}
