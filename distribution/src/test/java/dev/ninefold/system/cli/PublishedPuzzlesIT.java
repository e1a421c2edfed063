package dev.ninefold.system.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.testing.SharedData;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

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
}
