package dev.ninefold.system.http;

import static dev.ninefold.system.ApiFixtures.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.testing.Samples;
import dev.ninefold.testing.SharedData;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Files as people save them give their stated values, and the same bytes from the command and over HTTP. */
class SampleFilesIT {
    private static final ObjectMapper JSON = new ObjectMapper();

    private final TestCluster cluster = SharedStandalone.CLUSTER;
    private final HttpApiClient client = SharedStandalone.SERVER.client();

    /** The records of an operation on a file, or one with the reason if the whole file is refused. */
    private List<JsonNode> records(String operation, Path file, String encoding) throws Exception {
        TestCluster.Run local = cluster.run(operation, "--format=jsonl", "--encoding=" + encoding, file.toString());
        HttpResponse<String> reply = client.send(
                "POST",
                "/v1/" + operation + "?format=jsonl&encoding=" + encoding,
                HttpRequest.BodyPublishers.ofFile(file),
                HttpResponse.BodyHandlers.ofString());
        if (local.status() == 2) {
            String detail = HttpApiClient.json(reply).path("detail").asText();
            assertProblem(reply, 422, "no puzzle found");
            assertThat(local.errors()).contains(detail);
            return List.of(JSON.valueToTree(Map.of("status", "invalid", "error", detail)));
        }
        assertThat(reply.body()).as(file.toString()).isEqualTo(Files.readString(local.result()));
        return JSON.readerFor(JsonNode.class).<JsonNode>readValues(reply.body()).readAll();
    }

    private static JsonNode expected(String folder) throws IOException {
        return JSON.readTree(SharedData.path(folder + "/expected.json").toFile());
    }

    private static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    @Test
    void eachFileOfTheFirstSetHasItsSolutions() throws Exception {
        assertThat(expected("files")).hasSizeGreaterThanOrEqualTo(28);
        for (Map.Entry<String, JsonNode> file : expected("files").properties()) {
            assertThat(records("solve", SharedData.path("files/" + file.getKey()), "utf-8"))
                    .as(file.getKey())
                    .map(record -> record.path(record.has("error") ? "status" : "solution")
                            .asText())
                    .isEqualTo(texts(file.getValue()));
        }
    }

    @Test
    void eachFileOfTheSecondSetIsReadOrRefusedByName() throws Exception {
        assertThat(expected("more-files")).hasSizeGreaterThanOrEqualTo(25);
        for (Map.Entry<String, JsonNode> file : expected("more-files").properties()) {
            JsonNode right = file.getValue();
            List<JsonNode> records = records(
                    right.has("hint_names") ? "hint" : "solve",
                    SharedData.path("more-files/" + file.getKey()),
                    "utf-8");
            String refusal =
                    right.path(right.has("names") ? "names" : "or_names").asText();
            if (right.has("hint_names")) {
                assertThat(records).hasSize(1);
                assertThat(records.getFirst().path("mistakes").findValuesAsText("cell"))
                        .contains(right.get("hint_names").asText());
            } else if (right.has("names")
                    || (!refusal.isEmpty() && records.getFirst().has("error"))) {
                assertThat(records)
                        .allSatisfy(record -> assertThat(record.path("error").asText())
                                .containsPattern(Pattern.compile(refusal, Pattern.CASE_INSENSITIVE)));
            } else {
                for (String field : List.of("puzzle", "label", "solution")) {
                    if (right.has(field + "s")) {
                        assertThat(records)
                                .as(file.getKey())
                                .map(record -> record.path(field).asText())
                                .isEqualTo(texts(right.get(field + "s")));
                    }
                }
            }
        }
    }

    @Test
    void anEncodingMayBeNamed() throws Exception {
        Path file = Files.writeString(
                cluster.folder().resolve("excel.csv"),
                "name;puzzle\nÉnigme;" + Samples.PUZZLE,
                Charset.forName("windows-1252"));
        assertThat(records("solve", file, "windows-1252"))
                .singleElement()
                .satisfies(record -> assertThat(record.path("label").asText()).isEqualTo("Énigme"));
        assertProblem(client.post("/v1/solve?encoding=excel", Samples.PUZZLE), 400, "windows-1252");
    }

    @Test
    void aMultipartFormIsRefusedWithTheWayToSendAFile() throws Exception {
        String form = "--x\r\nContent-Disposition: form-data; name=\"f\"\r\n\r\n" + Samples.PUZZLE + "\r\n--x--\r\n";
        assertProblem(
                client.with("Content-Type", "multipart/form-data; boundary=x").post("/v1/solve", form),
                415,
                "--data-binary");
    }
}
