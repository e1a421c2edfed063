package dev.ninefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Layout;
import dev.ninefold.testing.RandomGrids;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Long runs of plain lines never become objects, and must give what the same puzzles give one by one. */
class PlainLinesTest {

    private static final List<String> LINES = lines();

    @TempDir
    Path folder;

    /** Mostly proper puzzles, with a few of every other status and lines that break a run. */
    private static List<String> lines() {
        Random random = new Random(19);
        List<String> proper = Stream.generate(
                        () -> RandomGrids.proper(Layout.classic(), random).toString())
                .limit(20)
                .toList();
        List<String> lines = new ArrayList<>();
        for (int i = 0; i < 6000; i++) {
            boolean odd = i > 3000 && random.nextInt(60) == 0;
            lines.add(
                    odd
                            ? RandomGrids.anyStatus(Layout.classic(), random).toString()
                            : proper.get(random.nextInt(proper.size())));
        }
        lines.addAll(2500, List.of("", "# a comment", "11" + ".".repeat(79), ".".repeat(81)));
        lines.add(5000, "1".repeat(80));
        return lines;
    }

    /** A label keeps a line off the fast path, and the format {@code line} does not show it. */
    private static String labelled() {
        return LINES.stream()
                .map(line -> line.length() == 81 ? line + " name" : line)
                .collect(Collectors.joining("\n"));
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 1", "2, 777", "1, 5999"})
    void theOutputIsThatOfLabelledLines(int threads, int start) {
        CommandRun expected = CommandRun.piping(labelled(), "solve", "--start", start);
        assertThat(expected.lines()).hasSize(6004 - start);
        for (String lineEnd : List.of("\n", "\r\n")) {
            CommandRun run =
                    CommandRun.piping(String.join(lineEnd, LINES), "solve", "--threads", threads, "--start", start);
            assertThat(run.lines()).isEqualTo(expected.lines());
            assertThat(run.status()).isEqualTo(expected.status());
            assertThat(run.err().replaceAll(" in .*\\)", ""))
                    .isEqualTo(expected.err().replaceAll(" in .*\\)", ""));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"txt", "jsonl"})
    void aFileGetsTheSame(String extension) throws IOException {
        Path file = folder.resolve("solved." + extension);
        CommandRun.piping(String.join("\n", LINES), "solve", "--max-steps", 1, "-o", file);
        String expected = CommandRun.piping(
                        labelled(), "solve", "--max-steps", 1, "--format", extension.equals("txt") ? "line" : extension)
                .out();
        assertThat(expected).contains("limit");
        assertThat(Files.readString(file)).isEqualTo(expected.replace("\"label\":\"name\",", ""));
    }

    @Test
    void gradesOnLinesAreThoseOfWholeRecords() {
        String puzzles =
                CommandRun.of("generate", "-n", 300, "--minimal", "--seed", 19).out() + ".".repeat(81);
        List<String> whole = CommandRun.piping(puzzles, "grade", "--max-steps", 1_000_000_000)
                .lines();
        assertThat(whole).anyMatch(line -> line.endsWith("extreme")).anyMatch(line -> line.endsWith("multiple"));
        assertThat(CommandRun.piping(puzzles, "grade").lines()).isEqualTo(whole);
    }
}
