package dev.ninefold.jobs.packed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.formats.record.Fields;
import dev.ninefold.formats.record.Notes;
import dev.ninefold.formats.record.PlainEntries;
import dev.ninefold.formats.record.PlainSolutions;
import dev.ninefold.formats.record.Result;
import dev.ninefold.grid.Box;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Shape;
import dev.ninefold.grid.Variant;
import dev.ninefold.jobs.run.Chunker;
import dev.ninefold.jobs.task.Chunk;
import dev.ninefold.jobs.task.EntryCollector;
import dev.ninefold.jobs.task.solve.SolveTask;
import dev.ninefold.solve.Status;
import dev.ninefold.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.apache.commons.io.function.IOConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlainRecordsTest {

    private static final int COUNT = 1000;
    private static final PlainSolutions SOLUTIONS = randomSolutions();
    private static final PlainEntries ENTRIES = SOLUTIONS.entries();

    private static PlainSolutions randomSolutions() {
        Random random = new Random(1);
        byte[] solutions = new byte[COUNT * PlainEntries.CELLS];
        byte[] puzzles = new byte[solutions.length];
        for (int i = 0; i < solutions.length; i++) {
            solutions[i] = (byte) (1 + random.nextInt(9));
            puzzles[i] = random.nextBoolean() ? solutions[i] : 0;
        }
        return new PlainSolutions(new PlainEntries(7, 12, Notes.NONE.withSource("a.txt"), puzzles), solutions);
    }

    private static byte[] pack(IOConsumer<PackedWriter> writing) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        PackedWriter writer = new PackedWriter(bytes);
        writing.accept(writer);
        writer.finish();
        return bytes.toByteArray();
    }

    private static List<Entry> entriesIn(byte[] packed) throws IOException {
        EntryCollector entries = new EntryCollector();
        new PackedReader(new ByteArrayInputStream(packed)).readEntries(entries);
        return entries.take();
    }

    @Test
    void entriesPackAsTheyDoOneByOneAndComeBackAsOneArray() throws IOException {
        byte[] packed = pack(writer -> writer.writeEntries(ENTRIES));
        assertThat(packed).isEqualTo(pack(writer -> writer.writeEntries(List.copyOf(ENTRIES))));
        assertThat(entriesIn(packed)).isInstanceOf(PlainEntries.class).isEqualTo(ENTRIES);
    }

    @Test
    void anyOtherEntryKeepsItsPlace() throws IOException {
        for (Entry other : List.of(
                Entry.of(507, Grid.empty(Layout.classic())),
                Entry.of(507, Grid.empty(Layout.of(Shape.of(Box.CLASSIC, Variant.X)))),
                new Entry(507, 512, new Content.Damaged("x", "y"), ENTRIES.notes()))) {
            List<Entry> mixed = new ArrayList<>(ENTRIES);
            mixed.set(500, other);
            assertThat(entriesIn(pack(writer -> writer.writeEntries(mixed)))).isEqualTo(mixed);
        }
    }

    @Test
    void solutionsAreReadOneByOneOrUpToAnyOtherResult() throws IOException {
        List<Result> results = new ArrayList<>(SOLUTIONS);
        Result middle = results.get(500);
        results.set(500, new Result(middle.entry(), Status.MULTIPLE, null, middle.answer(), Fields.NONE));
        byte[] packed = pack(writer -> {
            writer.writeAll(SOLUTIONS.subList(0, 500));
            writer.write(results.get(500));
            writer.writeAll(SOLUTIONS.subList(501, COUNT));
        });
        PackedReader slow = new PackedReader(new ByteArrayInputStream(packed));
        for (Result result : results) {
            assertThat(slow.readResult()).isEqualTo(result);
        }
        assertThat(slow.readResult()).isNull();

        List<Result> read = new ArrayList<>();
        int singly = 0;
        PackedReader reader = new PackedReader(new ByteArrayInputStream(packed));
        for (Result result = reader.readResult(); result != null; result = reader.readResult(), singly++) {
            read.add(result);
            Optional.ofNullable(reader.readPlainSolutions()).ifPresent(read::addAll);
        }
        assertThat(read).isEqualTo(results);
        assertThat(singly).isLessThan(COUNT / 50);
    }

    @Test
    void theShortFormNeverChanges() throws IOException {
        byte[] puzzles = new byte[2 * PlainEntries.CELLS];
        byte[] solutions = new byte[puzzles.length];
        for (int at = 0; at < puzzles.length; at += PlainEntries.CELLS) {
            Grid.parse(Samples.SOLUTION).copyTo(solutions, at);
            puzzles[at + 1] = solutions[at + 1];
            puzzles[at + 80] = solutions[at + 80];
        }
        byte[] packed = pack(
                writer -> writer.writeAll(new PlainSolutions(new PlainEntries(1, 1, Notes.NONE, puzzles), solutions)));
        assertThat(HexFormat.of().formatHex(packed))
                .endsWith("40" + "02" + "00".repeat(9) + "01" + Samples.SOLUTION + "0" + "ff");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 20, 42})
    void aDigitAboveNineIsDamage(int fromTheEnd) throws IOException {
        byte[] packed = pack(writer -> writer.writeEntries(ENTRIES));
        packed[packed.length - fromTheEnd] = (byte) 0xa0;
        assertThatIOException().isThrownBy(() -> entriesIn(packed)).withMessageContaining("damaged");
    }

    @Test
    void chunksOfThemStayWithinTheBound() throws IOException {
        List<Chunk> chunks = new ArrayList<>();
        Chunker chunker = new Chunker(new SolveTask(1), 1, () -> 1e-6, chunks::add);
        for (int i = 0; i < 200; i++) {
            chunker.acceptAll(new PlainEntries(1 + i * COUNT, 1 + i * COUNT, Notes.NONE, ENTRIES.cells()));
        }
        chunker.flush();
        long next = 1;
        int largest = 0;
        for (Chunk chunk : chunks) {
            List<Entry> entries = ((Chunk.Puzzles) chunk).entries();
            assertThat(entries).isInstanceOf(PlainEntries.class);
            assertThat(entries.getFirst().index()).isEqualTo(next);
            next += entries.size();
            largest = Math.max(largest, pack(writer -> writer.writeEntries(entries)).length);
        }
        assertThat(next).isEqualTo(1 + 200 * COUNT);
        assertThat(largest).isBetween(Chunker.MAX_BYTES * 9 / 10, Chunker.MAX_BYTES);
    }
}
