package dev.ninefold.formats.read;

import static dev.ninefold.testing.Samples.PUZZLE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninefold.formats.record.Content;
import dev.ninefold.formats.record.Entry;
import dev.ninefold.grid.Grid;
import dev.ninefold.testing.Samples;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleReaderTest {
    @Test
    void aCarriedGridIsTheSolutionOnlyIfItCompletesThePuzzle() throws IOException {
        String wrong = new StringBuilder(Samples.SOLUTION).reverse().toString();
        List<Entry> entries = ReaderFixtures.entries(
                "quiz,extra\n%1$s,%2$s\n%1$s,%3$s\n%1$s,none\n".formatted(Samples.PUZZLE, Samples.SOLUTION, wrong));
        assertThat(entries)
                .extracting(entry ->
                        PuzzleReader.carriedSolution(entry).map(Grid::toString).orElse(""))
                .containsExactly(Samples.SOLUTION, "", "");
        assertThat(entries).extracting(PuzzleReader::claimsSolution).containsExactly(true, true, false);
    }

    @Test
    void anUnusableInputEndsInThePublicException() {
        PuzzleReader reader = new PuzzleReader(_ -> {});
        assertThatThrownBy(() -> reader.read(InputStream.nullInputStream(), null))
                .isInstanceOf(UnreadableInputException.class)
                .hasMessageStartingWith("no puzzle found");
        assertThatThrownBy(() -> reader.readJson("[]")).isInstanceOf(UnreadableInputException.class);
    }

    private static final String GRID = PUZZLE.replaceAll("(.{9})", "$1\n");

    private static List<String> read(byte[] file) throws IOException {
        List<Entry> entries = new ArrayList<>();
        new PuzzleReader(entries::add).read(new ByteArrayInputStream(file), null);
        return entries.stream()
                .map(entry -> switch (entry.content()) {
                    case Content.Puzzle puzzle -> puzzle.givens().toString();
                    case Content.Damaged damaged -> entry.locate(damaged.cause());
                })
                .toList();
    }

    private static List<String> read(String file) throws IOException {
        return read(file.getBytes(UTF_8));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void linesGridsAndCommentsMixWithAnyLineEnd(String end) throws IOException {
        String file = "# 123 puzzles\n" + PUZZLE + "\n\n" + GRID.replace('.', '-') + PUZZLE.replace('.', '0');
        assertThat(read(file.replace("\n", end))).containsExactly(PUZZLE, PUZZLE, PUZZLE);
    }

    @Test
    void lineNumbersStayRightAcrossBufferRefills() throws IOException {
        List<String> read = read((PUZZLE + "\r\n").repeat(5000) + PUZZLE.substring(1));
        assertThat(read).hasSize(5001).endsWith(PUZZLE, "line 5001: 80 cells, expected 81");
    }

    @Test
    void aDamagedPuzzleLeavesItsNeighboursAlone() throws IOException {
        String file = PUZZLE + "\n" + PUZZLE.substring(1) + "\n" + GRID.substring(10) + "\n" + GRID;
        assertThat(read(file))
                .containsExactly(PUZZLE, "line 2: 80 cells, expected 81", "line 3: 8 rows, expected 9", PUZZLE);
    }

    @Test
    void gzipAndByteOrderMarksAreUnwrapped() throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
            out.write(("\uFEFF" + PUZZLE).getBytes(UTF_16LE));
        }
        assertThat(read(zipped.toByteArray())).containsExactly(PUZZLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@", "@@@@@@@@@\n", "@ @ @ | @ @ @ | @ @ @\n", "@,@,@,@,@,@,@,@,@\n"})
    void aTypedPuzzleIsReportedBeforeMoreIsAwaited(String template) throws IOException {
        for (String cells : List.of(PUZZLE, Samples.SOLUTION)) {
            List<Entry> entries = new ArrayList<>();
            List<Integer> reportedAtEachWait = new ArrayList<>();
            InputStream keyboard =
                    new ByteArrayInputStream(
                            (ReaderFixtures.rows(cells, template).stripTrailing() + "\n").getBytes(UTF_8)) {
                        @Override
                        public synchronized int read(byte[] target, int offset, int length) {
                            if (available() == 0) {
                                reportedAtEachWait.add(entries.size());
                            }
                            return super.read(target, offset, length);
                        }
                    };
            new PuzzleReader(entries::add).read(keyboard, null);
            assertThat(reportedAtEachWait).containsExactly(1);
        }
    }

    @Test
    void aFileWithNoPuzzleIsAnError() {
        assertThatIOException().isThrownBy(() -> read("# nothing\n")).withMessageContaining("no puzzle found");
    }

    @Test
    void anEndlessLineIsRefused() {
        assertThatIOException().isThrownBy(() -> read("1".repeat(3_000_000))).withMessageContaining("line 1 is longer");
    }
}
