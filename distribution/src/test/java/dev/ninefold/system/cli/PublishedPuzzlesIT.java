package dev.ninefold.system.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.testing.SharedData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Setters' puzzles, as the links in which they were published. */
class PublishedPuzzlesIT {
    @Test
    void everyLinkGetsItsAnswerFromTheCommandLine() throws Exception {
        String name = "rules/published.csv";
        Path result = SharedStandalone.CLUSTER
                .run("solve", "--format=jsonl", SharedData.path(name).toString())
                .result();
        List<JsonNode> records = new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(result.toFile())
                .readAll();

        assertThat(records).hasSameSizeAs(SharedData.rows(name)).allSatisfy(record -> {
            String puzzle = record.path("name").asText();
            assertThat(record.path("status").asText())
                    .as(puzzle)
                    .isEqualTo(record.path("answer").asText());
            if (record.path("answer").asText().equals("unique")) {
                assertThat(record.path("solution").asText())
                        .as(puzzle)
                        .isEqualTo(record.path("solved").asText());
            }
        });
    }

    @Test
    void nineInTenOfThoseThatNameTheirSetterAreExplainedToTheEnd(@TempDir Path folder) throws Exception {
        List<String> rows = Files.readAllLines(SharedData.path("rules/published.csv"));
        Path signed = Files.write(
                folder.resolve("signed.csv"),
                Stream.concat(Stream.of(rows.getFirst()), rows.stream().filter(row -> row.contains(" by ")))
                        .toList());
        Path result = SharedStandalone.CLUSTER
                .run("explain", "--format=jsonl", signed.toString())
                .result();
        List<JsonNode> records = new ObjectMapper()
                .readerFor(JsonNode.class)
                .<JsonNode>readValues(result.toFile())
                .readAll();

        int explained = 0;
        for (JsonNode record : records) {
            explained += record.path("status").asText().equals("unique") ? 1 : 0;
            assertThat(record.path("status").asText()).isIn("unique", "limit");
        }
        assertThat(10 * explained).isPositive().isGreaterThanOrEqualTo(9 * records.size());
    }
}
