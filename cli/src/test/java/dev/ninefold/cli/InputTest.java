package dev.ninefold.cli;

import static dev.ninefold.testing.Samples.PUZZLE;
import static dev.ninefold.testing.Samples.SOLUTION;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.testing.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"--size=4", "--box=3x2", "--variant=x,windoku", "--variant=jigsaw", "--size=12"})
    void whatIsGeneratedInAnyFormatIsSolvedWithNoFlags(String shape) {
        String lines = CommandRun.of("generate", shape, "-n=2", "--seed=5").out();
        CommandRun solved = CommandRun.piping(lines, "solve");
        assertThat(solved.status()).isZero();
        assertThat(solved.lines()).hasSize(2);
        for (String format : List.of("jsonl", "json", "csv", "grid", "pretty")) {
            String written = CommandRun.of("generate", shape, "-n=2", "--seed=5", "--solutions", "--format", format)
                    .out();
            assertThat(CommandRun.piping(written, "render").out()).as(written).isEqualTo(lines);
            String shuffled = CommandRun.piping(written, "transform", "--shuffle", "--seed=1", "--format", format)
                    .out();
            assertThat(CommandRun.piping(shuffled, "render").out())
                    .as(shuffled)
                    .isEqualTo(CommandRun.piping(lines, "transform", "--shuffle", "--seed=1")
                            .out());
        }
    }

    @Test
    void severalFilesMakeOneBookWithTheirLabelsAndLevels() throws IOException {
        Path easy = Files.writeString(
                folder.resolve("a.jsonl"), "{\"label\":\"Monday\",\"puzzle\":\"" + PUZZLE + "\",\"level\":\"easy\"}");
        Path hard = Files.writeString(
                folder.resolve("b.jsonl"),
                "{\"label\":\"Friday\",\"puzzle\":\"" + PUZZLE + "\",\"level\":\"fiendish\"}");
        assertThat(CommandRun.of("render", easy, hard, "--format=html").out())
                .containsSubsequence("Monday", "Easy", "Friday", "Fiendish");
    }

    @Test
    void gradingATableAddsColumnsToIt() {
        String row = "7," + PUZZLE.replace('.', '0') + ",\"a, b\"";
        List<String> lines = CommandRun.piping("id,quizzes,note\n" + row, "grade", "--format=csv")
                .lines();
        assertThat(lines).hasSize(2);
        assertThat(lines.getFirst()).startsWith("id,quizzes,note,status,error,rating,");
        assertThat(lines.getLast()).startsWith(row + ",unique,,");
    }

    @Test
    void aLinkMayBeTypedAsAnArgument() {
        assertThat(CommandRun.of("solve", "https://example.org/play/?s=" + PUZZLE)
                        .lines())
                .containsExactly(SOLUTION);
    }

    @Test
    void awkwardPuzzlesGetTheirStatus() {
        assertThat(CommandRun.of("solve", SharedData.path("awkward.csv"), "--format=jsonl")
                        .lines())
                .zipSatisfy(
                        SharedData.rows("awkward.csv"),
                        (line, row) -> assertThat(line).contains("\"status\":\"" + row[1] + "\""));
    }

    @ParameterizedTest
    @CsvSource({"4x4,classic", "6x6,classic", "16x16,classic", "jigsaw,classic", "samurai,classic", "x,x"})
    void eachShapesTableGetsItsSolutions(String name, String variant) {
        String file = "shapes/" + name + ".csv";
        assertThat(CommandRun.of("solve", SharedData.path(file), "--variant", variant)
                        .lines())
                .isEqualTo(SharedData.rows(file).stream()
                        .map(row -> row[row.length - 1].replace(".", ""))
                        .toList());
    }
}
