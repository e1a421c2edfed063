package dev.ninefold.cli;

import static dev.ninefold.testing.Samples.PUZZLE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RenderTest {
    @TempDir
    Path folder;

    @Test
    void aFolderGetsAnSvgForEachPuzzleAndSolution() {
        Path pictures = folder.resolve("pictures");
        CommandRun run = CommandRun.piping(
                PUZZLE + "\n" + Samples.CLASHING + "\n" + PUZZLE,
                "render",
                "--solutions",
                "--first-number",
                9,
                "-o",
                pictures + "/");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("no grid for puzzle 10: line 2");
        assertThat(pictures.toFile().list())
                .containsExactlyInAnyOrder(
                        "puzzle-0009.svg", "solution-0009.svg", "puzzle-0011.svg", "solution-0011.svg");
    }

    @Test
    void aFolderTakesNoOtherFormatAndKeepsAnInputThatLiesInIt() throws IOException {
        assertThat(CommandRun.of("render", PUZZLE, "--format", "pdf", "-o", folder)
                        .err())
                .contains("only svg");
        Path input = Files.writeString(folder.resolve("puzzle-0001.svg"), PUZZLE);
        assertThat(CommandRun.of("render", input, "-o", folder).status()).isEqualTo(2);
        assertThat(input).hasContent(PUZZLE);
    }

    @Test
    void theExtensionAsksForAPdf() throws IOException {
        Path book = folder.resolve("book.pdf");
        assertThat(CommandRun.of("render", PUZZLE, "--paper", "6x9", "-o", book).status())
                .isZero();
        assertThat(Files.readAllBytes(book)).startsWith("%PDF".getBytes(UTF_8));
    }

    @Test
    void aPdfIsNotPouredOntoATerminal() {
        CommandRun run = CommandRun.run("", true, Map.of(), "render", PUZZLE, "--format", "pdf");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aPageCannotHoldThreePuzzles() {
        assertThat(CommandRun.of("render", PUZZLE, "--per-page", 3).err()).contains("expected one of 1, 2, 4, 6");
    }

    @Test
    void aLabelKeepsItsOwnApostropheThroughAnyNumberOfTables() {
        for (String label : List.of("=1+1", "'=1+1", "''@a", "'-5", "'tis")) {
            String field = "\"label\":\"" + label + "\"";
            String table = CommandRun.piping(
                            "{" + field + ",\"puzzle\":\"" + PUZZLE + "\"}", "render", "--format", "csv")
                    .out();
            assertThat(table).doesNotContain(",=");
            assertThat(CommandRun.piping(table, "render", "--format", "csv").out())
                    .isEqualTo(table);
            assertThat(CommandRun.piping(table, "render", "--format", "jsonl").out())
                    .contains(field);
        }
    }

    @Test
    void aCaptionHasTheLevelOfThePuzzleThatItStandsOver() {
        String table = "puzzle,level\n" + Samples.SOLUTION + ",trivial\n";
        assertThat(through(table, "html", "render")).contains("Trivial");
        String graded = through(table, "csv", "grade");
        assertThat(through(graded, "html", "render")).contains("Very easy").doesNotContain("Trivial");
        String minimized = through(graded, "csv", "transform --minimize");
        assertThat(through(minimized, "html", "render")).doesNotContain("class=\"note\"");
        assertThat(through(through(minimized, "csv", "grade"), "html", "render"))
                .contains("class=\"note\"")
                .isEqualTo(through(through(through(minimized, "line", "render"), "jsonl", "grade"), "html", "render"));
    }

    @Test
    void aTableThatIsRewrittenAgainAndAgainGivesItsLastResult() {
        String table = "puzzle\n" + PUZZLE;
        for (int seed = 1; seed <= 4; seed++) {
            String expected = through(table, "line", "transform --shuffle --seed " + seed);
            table = through(table, "csv", "transform --shuffle --seed " + seed);
            assertThat(through(table, "line", "render")).isEqualTo(expected);
        }
    }

    private static String through(String input, String format, String command) {
        return CommandRun.piping(input, (Object[]) (command + " --format " + format).split(" "))
                .out();
    }

    @Test
    void aFolderCountsAsSvgBeforeTheWorkStarts() {
        CommandRun steps = CommandRun.of("explain", PUZZLE, "-o", folder);
        assertThat(steps.status()).isEqualTo(2);
        assertThat(steps.err()).contains("no room for steps");
        assertThat(folder).isEmptyDirectory();

        CommandRun.of("generate", "--size", 4, "--seed", 1, "-o", folder);
        assertThat(folder.resolve("puzzle-0001.svg")).content().containsIgnoringCase("easy");
    }

    @Test
    void aNameThatEndsInGzGetsGzipInTheFormatBeforeIt() throws IOException {
        Path packed = folder.resolve("bank.csv.gz");
        assertThat(CommandRun.of("render", PUZZLE, "-o", packed).status()).isZero();
        try (InputStream unpacked = new GZIPInputStream(Files.newInputStream(packed))) {
            assertThat(new String(unpacked.readAllBytes(), UTF_8)).isEqualTo(through(PUZZLE, "csv", "render"));
        }
    }

    @Test
    void aLaterPuzzleKeepsItsSymbolsMarksAndEntriesInCsv() {
        String records = """
                {"puzzle":"%s"}
                {"puzzle":".1.3.3.110323210","symbols":"0123"}
                {"puzzle":".2.4.4.221434321","candidates":[[1],[],[],[],[],[],[],[],[],[],[],[],[],[],[],[]]}
                {"puzzle":".2.4.4.221434321","entries":"3..............."}
                """.formatted(PUZZLE);
        String table = CommandRun.piping(records, "render", "--format", "csv").out();
        assertThat(CommandRun.piping(table, "hint", "--format", "jsonl").out())
                .isEqualTo(
                        CommandRun.piping(records, "hint", "--format", "jsonl").out())
                .contains("symbols", "candidates", "entries");
    }

    @Test
    void aDashIsStandardOutput() {
        assertThat(CommandRun.of("render", PUZZLE, "-o", "-").lines()).containsExactly(PUZZLE);
    }
}
