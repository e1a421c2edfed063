package dev.ninefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What decides a puzzle's solutions is written with it, or a warning says that it is not. */
class WholePuzzleTest {
    private static final String CELLS = ".2.4.4.221434321";
    private static final String SOLUTION = "1234341221434321\n";
    private static final String MARKED = "{\"puzzle\":\"" + CELLS + "\",\"candidates\":[[1]" + ",[]".repeat(15) + "]}";

    private static String withProse(String prose, String unread) {
        return "{\"puzzle\":\"" + CELLS + "\",\"prose\":\"" + prose + "\",\"unread_parts\":\"" + unread + "\"}\n";
    }

    @ParameterizedTest
    @ValueSource(strings = {"line", "grid", "simple", "pretty", "candidates"})
    void pencilMarksSurviveEveryTextFormat(String format) {
        for (String command : new String[] {"render", "grade"}) {
            String written =
                    CommandRun.piping(MARKED, command, "--format", format).out();

            assertThat(CommandRun.piping(written, "solve").out()).as(written).isEqualTo(SOLUTION);
        }
    }

    @Test
    void marksComeLastOnALineAndSpeakOfItAlone() {
        String graded = CommandRun.piping(MARKED, "grade").out();

        assertThat(graded).matches("\\Q" + CELLS + "\\E ED=\\S+ \\S+ allowed=1\n");
        assertThat(CommandRun.piping(graded + CELLS, "count").out()).isEqualTo("1\n2\n");
    }

    @Test
    void aCellThatIsAllowedNoDigitStaysSoOrIsWarnedOf() {
        assertThat(CommandRun.of("render", CELLS + " allowed=..-").out()).isEqualTo(CELLS + " allowed=..-\n");
        assertThat(CommandRun.of("solve", CELLS + " allowed=..-").out()).isEqualTo("none\n");
        for (String format : new String[] {"jsonl", "csv", "fpuzzles"}) {
            assertThat(CommandRun.of("render", CELLS + " allowed=..-", "--format", format)
                            .err())
                    .contains("puzzle 1 allows no digit in r1c3");
        }
    }

    @Test
    void aLinkToThePageKeepsItsMarks() {
        assertThat(CommandRun.of("solve", "http://localhost:8080/#solve?puzzle=" + CELLS + "&allowed=1")
                        .out())
                .isEqualTo(SOLUTION);
    }

    @Test
    void aTrainerPositionReadsBackAsTheSameGame() {
        String puzzle =
                CommandRun.of("generate", "--requires", "x-wing", "--seed", 1).out();
        String record =
                CommandRun.piping(puzzle, "explain", "--stop-before", "x-wing").out();
        String grid = CommandRun.piping(puzzle, "explain", "--stop-before", "x-wing", "--format", "candidates")
                .out();

        assertThat(CommandRun.piping(grid, "render", "--format", "jsonl").out())
                .isEqualTo(CommandRun.piping(record, "render", "--format", "jsonl")
                        .out()
                        .replace(",\"status\":\"unique\"", ""));
        assertThat(CommandRun.piping(grid, "hint").out()).startsWith("x-wing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"render html", "render svg", "solve html", "explain html"})
    void aSettersProseIsPrintedAsText(String how) {
        String[] words = how.split(" ", -1);
        String input = withProse("r1c1 < r1c2.\\n\\nNo more.", "ruleset").replace(CELLS, "12.4.4.221434321");

        CommandRun run = CommandRun.piping(input, words[0], "--format", words[1]);

        assertThat(run.out()).contains("r1c1 &lt; r1c2.", "No more.");
        assertThat(run.err()).doesNotContain("not read");
    }

    @Test
    void proseStaysUnderItsOwnPuzzleInABookWithChapters(@TempDir Path folder) throws IOException {
        Path book = folder.resolve("book.pdf");

        CommandRun.piping(
                withProse("r1c1 is a 1.", "ruleset") + withProse("r1c1 is a 3.", "ruleset"),
                "render",
                "--front-matter",
                "--chapter-by",
                "variant",
                "-o",
                book);

        try (PDDocument document = Loader.loadPDF(book.toFile())) {
            assertThat(new PDFTextStripper().getText(document))
                    .containsOnlyOnce("r1c1 is a 1.")
                    .containsOnlyOnce("r1c1 is a 3.");
        }
    }

    @Test
    void whatIsLeftOutIsNamedInOneWarning() {
        String input = withProse("Lines rise.", "ruleset, line").repeat(2);

        assertThat(CommandRun.piping(input, "render", "--format", "html").err())
                .containsOnlyOnce("puzzle 1 is written without its parts that were not read (line)")
                .contains("1 more");
        for (String format : new String[] {"line", "pretty"}) {
            assertThat(CommandRun.piping(input, "render", "--format", format).err())
                    .contains("(ruleset, line)");
        }
        CommandRun shuffled = CommandRun.piping(input, "transform", "--shuffle", "--format", "html");
        assertThat(shuffled.out()).doesNotContain("Lines rise.");
        assertThat(shuffled.err()).contains("(ruleset, line)");
    }

    @Test
    void proseTooLongForThePageIsLeftOutWithAWarning() {
        CommandRun run =
                CommandRun.piping(withProse("Lines rise. ".repeat(400), "ruleset"), "render", "--format", "svg");

        assertThat(run.out()).doesNotContain("Lines rise.");
        assertThat(run.err()).contains("not read (ruleset)");
    }
}
