package dev.ninefold.system.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.KafkaTestAccess;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;

/** Starts a standalone on the records that release 1.0.0 wrote. */
class UpgradeIT {
    private static final String RUNNING_ORDER = "01a2c315e6577c8278dad1de7b7cb621";

    private static List<String> lines(String name) throws IOException {
        try (InputStream file = UpgradeIT.class.getResourceAsStream("/release-1.0.0/" + name)) {
            InputStream text = name.endsWith(".gz") ? new GZIPInputStream(file) : file;
            return new String(text.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
    }

    private static Path oldDataFolder(TestCluster cluster) throws Exception {
        ServerProcess broker = cluster.brokers(1).getFirst().awaitReady();
        List<String[]> records =
                lines("records.tsv.gz").stream().map(line -> line.split("\t")).toList();
        try (KafkaTestAccess kafka = new KafkaTestAccess(cluster);
                Admin admin = kafka.admin()) {
            admin.createTopics(records.stream()
                            .map(record -> record[0])
                            .distinct()
                            .map(topic -> new NewTopic(topic, 2, (short) 1))
                            .toList())
                    .all()
                    .get();
            for (String[] record : records) {
                kafka.send(new ProducerRecord<>(
                                record[0],
                                Integer.valueOf(record[1]),
                                record[2],
                                Base64.getDecoder().decode(record[3])))
                        .confirm();
            }
        }
        broker.terminate();
        cluster.forget(broker);
        return broker.data();
    }

    @Test
    void finishedJobsGiveTheSameBytesAndRunningOnesFinish() throws Exception {
        try (TestCluster cluster = UnpackedArchive.newCluster("upgrade")) {
            ServerProcess server = cluster.standalone(oldDataFolder(cluster)).awaitReady();
            HttpApiClient client = server.client();
            for (String line : lines("jobs.jsonl")) {
                JsonNode old = new ObjectMapper().readTree(line);
                JsonNode job = client.job(old.path("id").asText());
                old.forEachEntry((name, value) ->
                        assertThat(job.path(name)).as("%s of %s", name, old).isEqualTo(value));
            }
            for (String line : lines("results.tsv")) {
                String results = client.get("/v1/jobs/" + line.split("\t")[0] + "/results")
                        .body();
                byte[] digest = MessageDigest.getInstance("SHA-256").digest(results.getBytes(StandardCharsets.UTF_8));
                assertThat(line).endsWith(HexFormat.of().formatHex(digest));
            }
            assertThat(cluster.run("generate", "-n=40", "--level=medium", "--seed=3", "--format=jsonl")
                            .result())
                    .hasContent(
                            client.get("/v1/jobs/" + RUNNING_ORDER + "/results").body());
            ApiFixtures.assertProblem(
                    client.with("Idempotency-Key", "kept").post("/v1/check", Samples.PUZZLE), 422, "Idempotency-Key");

            client.call("DELETE", "/v1/jobs/" + RUNNING_ORDER + "?erase=true");
            server.terminate();
            server.restart();
            assertThat(HttpApiClient.json(server.awaitReady().client().get("/v1/jobs"))
                            .path("jobs"))
                    .hasSize(9);
        }
    }
}
