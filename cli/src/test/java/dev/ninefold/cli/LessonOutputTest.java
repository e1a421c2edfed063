package dev.ninefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Trainer positions, and explanations with pictures. */
class LessonOutputTest {

    /** Its explanation has groups, sets and a forcing chain. */
    private static final String HARD =
            "8.6..17.4.3....6......6..8..45.....76......51...2....8....75.....938....7.49.....";

    private static List<JsonNode> steps(String puzzle) throws IOException {
        List<JsonNode> steps = new ArrayList<>();
        new ObjectMapper()
                .readTree(CommandRun.of("explain", puzzle, "--format", "jsonl").out())
                .get("steps")
                .forEach(steps::add);
        return steps;
    }

    private static boolean isSingle(JsonNode step) {
        return step.get("technique").asText().matches(".*-single|full-house");
    }

    @ParameterizedTest
    @CsvSource({
        "x-wing, line, --size=9",
        "xy-wing, csv, --variant=x",
        "naked-pair, jsonl, --size=6",
        "innie, line, --variant=killer"
    })
    void generatedPuzzlesBecomeGamesWhoseHintIsTheTechnique(String technique, String format, String shape) {
        String puzzles = CommandRun.of("generate", "-n", 3, "--requires", technique, shape, "--seed", 3)
                .out();
        CommandRun games = CommandRun.piping(puzzles, "explain", "--stop-before", technique, "--format", format);
        assertThat(games.status()).isZero();
        assertThat(games.out()).contains("puzzle", "entries", "candidates");
        assertThat(CommandRun.piping(games.out(), "hint").out().lines())
                .hasSize(3)
                .allMatch(hint -> hint.startsWith(technique + " ("));
    }

    @Test
    void aFilledCellOfATrainerPositionHasNoCandidates() throws IOException {
        JsonNode game = new ObjectMapper()
                .readTree(CommandRun.of("explain", HARD, "--stop-before", "aic").out());
        assertThat(game.get("puzzle").asText()).isEqualTo(HARD);
        for (int cell = 0; cell < 81; cell++) {
            boolean blank =
                    HARD.charAt(cell) == '.' && game.get("entries").asText().charAt(cell) == '.';
            assertThat(game.get("candidates").get(cell).size() > 1).isEqualTo(blank);
            assertThat(game.get("candidates").get(cell).isEmpty()).isEqualTo(!blank);
        }
    }

    @Test
    void aPuzzleWithoutTheTechniqueFailsAndSaysSo() {
        CommandRun run = CommandRun.of("explain", HARD, "--stop-before", "hidden-quad");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out())
                .contains("\"status\":\"limit\"", "hidden-quad is never the next")
                .doesNotContain("entries");
    }

    @Test
    void aWebPageHasAPictureOfEachStepButTheSinglesWhichShareLines() throws IOException {
        List<JsonNode> steps = steps(HARD);
        String page = CommandRun.piping(
                        "{\"label\":\"<script>\",\"puzzle\":\"" + HARD + "\"}", "explain", "--format", "html")
                .out();
        // The puzzle and its solution have a picture too.
        assertThat(Pattern.compile("<svg ").matcher(page).results())
                .hasSize(
                        2 + (int) steps.stream().filter(step -> !isSingle(step)).count());
        assertThat(page)
                .contains("&lt;script&gt;", "Singles</b>", "stroke-dasharray")
                .doesNotContain("<script");
        for (JsonNode step : steps) {
            JsonNode placed = step.get("placements").path(0);
            assertThat(page)
                    .contains(
                            isSingle(step)
                                    ? placed.get("cell").asText() + "=" + placed.get("digit")
                                    : step.get("text").asText());
        }
        assertThat(steps).anyMatch(step -> step.get("links").findValue("to_group") != null);
    }

    @Test
    void aPageWithoutSpoilersDrawsOnlyThePuzzle() {
        String page = CommandRun.of("explain", HARD, "--no-spoilers", "--format", "html")
                .out();
        assertThat(page).containsOnlyOnce("<svg ").contains("Turn to r").doesNotContainPattern("r\\dc\\d=\\d");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a4", "6x9"})
    void aPdfHasEveryStepsWordsWithinItsMargins(String paper, @TempDir Path folder) throws IOException {
        Path file = folder.resolve("lesson.pdf");
        assertThat(CommandRun.of("explain", HARD, "--paper", paper, "-o", file).status())
                .isZero();
        try (PDDocument book = Loader.loadPDF(file.toFile())) {
            StringBuilder words = new StringBuilder();
            new PDFTextStripper() {
                @Override
                protected void processTextPosition(TextPosition character) {
                    assertThat(character.getX()).isBetween(35f, character.getPageWidth() - 35 - character.getWidth());
                    assertThat(character.getY()).isBetween(35f, character.getPageHeight() - 25);
                    // Running heads and page numbers are in 9 points.
                    words.append(
                            character.getFontSize() == 11
                                    ? character.getUnicode().strip()
                                    : "");
                }
            }.getText(book);
            assertThat(steps(HARD))
                    .filteredOn(step -> !isSingle(step))
                    .isNotEmpty()
                    .allMatch(step -> words.indexOf(step.get("text").asText().replace(" ", "")) >= 0);
        }
    }
}
