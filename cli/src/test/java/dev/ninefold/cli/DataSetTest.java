package dev.ninefold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Repeats, copies, sorting, and the marking of answers. */
class DataSetTest {

    @TempDir
    Path folder;

    private static List<JsonNode> records(CommandRun run) throws IOException {
        assertThat(run.status()).as(run.err()).isZero();
        return new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(run.out())
                .readAll();
    }

    private static String generated(Object... order) {
        return CommandRun.of(Stream.concat(Stream.of("generate", "--seed", 1, "--format", "jsonl"), Stream.of(order))
                        .toArray())
                .out();
    }

    @ParameterizedTest
    @ValueSource(strings = {"--size=9", "--size=6", "--variant=x", "--variant=jigsaw", "--variant=killer"})
    void copiesDifferHaveTheirOwnSolutionsAndAreAllRepeats(String shape) throws IOException {
        Path originals = Files.writeString(folder.resolve("a.jsonl"), generated("-n", 3, shape));
        String copies = CommandRun.of(
                        "transform", "--shuffle", "--copies", 4, "--seed", 2, originals, "--format", "jsonl")
                .out();

        List<JsonNode> marked =
                records(CommandRun.piping(copies, "check", "--answer", "solution", "--format", "jsonl"));
        assertThat(marked).hasSize(12).allMatch(record -> record.get("correct").asBoolean());
        assertThat(marked).map(record -> record.get("solution").asText()).doesNotHaveDuplicates();
        assertThat(records(CommandRun.piping(copies, "render", "--unique", "--format", "jsonl")))
                .map(record -> record.get("index").asInt())
                .containsExactly(1, 5, 9);
        CommandRun none = CommandRun.piping(copies, "render", "--exclude", originals);
        assertThat(none.out()).isEmpty();
        assertThat(none.err()).contains("12 repeats left out");
    }

    @Test
    void anOrderWithTheSeedOfAnEarlierVolumeGoesOnInItsSeries() throws IOException {
        List<String> series = CommandRun.of("generate", "-n", 45, "--seed", 1).lines();
        String disguised = CommandRun.piping(String.join("\n", series.subList(0, 40)), "transform", "--shuffle")
                .out();
        Path first = Files.writeString(folder.resolve("volume-1.txt"), disguised);

        CommandRun run = CommandRun.of("generate", "-n", 5, "--seed", 1, "--exclude", first);
        assertThat(run.status()).isZero();
        assertThat(run.lines()).isEqualTo(series.subList(40, 45));
        assertThat(CommandRun.of("generate", "--exclude", first, "-o", first).status())
                .isEqualTo(2);
    }

    @Test
    void bareLinesAreExcludedInTheShapeThatTheFlagsName() throws IOException {
        List<String> series = CommandRun.of("generate", "-n", 3, "--variant", "x", "--seed", 1)
                .lines();
        Path bare = Files.writeString(folder.resolve("x.txt"), series.getFirst().substring(0, 81));
        assertThat(CommandRun.of("generate", "-n", 2, "--variant", "x", "--seed", 1, "--exclude", bare)
                        .lines())
                .isEqualTo(series.subList(1, 3));
    }

    /** There are 36 essentially different minimal 4x4 puzzles. */
    @Test
    void anOrderForMoreThanThereAreFallsShortAndSaysSo() {
        CommandRun run = CommandRun.of("generate", "-n", 50, "--size", 4, "--minimal", "--unique", "--seed", 1);
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.lines()).hasSize(36);
        assertThat(run.err()).contains("made 36 of 50 puzzles");
    }

    @ParameterizedTest
    @ValueSource(strings = {"effort", "rating"})
    void bareLinesAreGradedToBeSorted(String field) throws IOException {
        String lines = CommandRun.of("generate", "-n", 20, "--seed", 1).out();
        List<JsonNode> sorted = records(CommandRun.piping(lines, "render", "--sort", field, "--format", "jsonl"));

        assertThat(sorted)
                .hasSize(20)
                .map(record -> record.get(field).asDouble())
                .isSorted();
        assertThat(CommandRun.piping(lines, "grade", "--sort", field).lines())
                .map(line -> line.substring(0, 81))
                .isEqualTo(sorted.stream()
                        .map(record -> record.get("puzzle").asText())
                        .toList());
    }

    @Test
    void anAnswerThatIsMalformedOrChangesAGivenIsWrongAndThePuzzleStaysProper() throws IOException {
        String table = """
                puzzle,reply
                1.34.4.22.434.21,1234341221434321
                1.34.4.22.434.21,"[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]"
                1.34.4.22.434.21,123434122143432
                1.34.4.22.434.21,I give up
                1.34.4.22.434.21,2234341221434321
                1.34.4.22.434.21,1.34341221434321
                1.34.4.22.434.21,1434341221434321
                1.34.4.22.434.21,
                """;
        CommandRun run = CommandRun.piping(table, "check", "--answer", "reply", "--format", "jsonl");

        assertThat(records(run))
                .allMatch(record -> record.get("status").asText().equals("unique"))
                .map(record -> record.get("correct") + " " + record.get("cells_right") + " "
                        + record.path("fault").asText())
                .containsExactly(
                        "true 5 ",
                        "true 5 ",
                        "false 0 malformed",
                        "false 0 malformed",
                        "false 5 changed-given",
                        "false 4 unfinished",
                        "false 4 digits",
                        "false 0 malformed");
        assertThat(run.err()).contains("2 of 8 correct (25.0%), with 57.5% of the blanks right");

        CommandRun misspelt = CommandRun.piping(table, "check", "--answer", "replies");
        assertThat(misspelt.status()).isEqualTo(2);
        assertThat(misspelt.err()).contains("no record has the field");
    }
}
