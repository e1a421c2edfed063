package dev.ninefold.system.http;

import static dev.ninefold.system.ApiFixtures.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.HeapMeter;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.logic.Technique;
import dev.ninefold.messaging.kafka.KafkaNames;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.testing.Samples;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** One key asks for too much of everything, and another key goes on as before. */
class GreedyKeyIT {
    private static final String EMPTY_16 = ".".repeat(256);
    private static final String EMPTY_25 = ".".repeat(625);
    private static final long SHARE = 40_000_000;

    private static TestCluster cluster;
    private static ServerProcess server;
    private static HttpApiClient greedy;
    private static HttpApiClient other;
    private static String solved;

    @BeforeAll
    static void start() throws Exception {
        cluster = UnpackedArchive.newCluster("greedy");
        solved = ApiFixtures.local(cluster, ApiFixtures.MIXED, "solve");
        server = cluster.set("JAVA_OPTS", "-Xmx1g")
                .set("NINEFOLD_API_KEYS", "greedy,other")
                .set("NINEFOLD_LIMITS_BYTES_PER_KEY", Long.toString(SHARE))
                .set("NINEFOLD_LIMITS_BACKLOG", "200")
                .standalone()
                .awaitReady();
        greedy = server.client().with("Authorization", "Bearer greedy");
        other = server.client().with("Authorization", "Bearer other");
    }

    @AfterEach
    void theOtherKeyIsServedAndNothingIsLeft() throws Exception {
        requireOtherKeyIsServed();
        for (String id : HttpApiClient.json(greedy.get("/v1/jobs")).findValuesAsText("id")) {
            assertThat(greedy.call("DELETE", "/v1/jobs/" + id + "?erase=true").statusCode())
                    .isEqualTo(200);
        }
        Await.until("idle workers", () -> server.client().metric("ninefold_chunks_running") == 0);
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    private static void requireOtherKeyIsServed() throws Exception {
        assertThat(other.post("/v1/solve?format=line", ApiFixtures.MIXED).body())
                .isEqualTo(solved);
        assertThat(other.post("/v1/generate?count=300&format=line", "").body()).hasLineCount(300);
        assertThat(other.post("/v1/grade", Samples.PUZZLE).body()).contains("\"rating\"");
    }

    private static Socket send(String request, String body) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(4096);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port()));
        String head = request + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer greedy\r\nContent-Length: "
                + body.length() + "\r\n\r\n";
        socket.getOutputStream().write((head + body).getBytes(StandardCharsets.UTF_8));
        return socket;
    }

    @Test
    void manyChainTechniquesOnTheLargestGridFitTheHeap() throws Exception {
        String chains = Stream.of(Technique.values())
                .map(Technique::toString)
                .filter(name -> name.matches(".*(chain|cycle|nishio|aic).*"))
                .collect(Collectors.joining(","));
        assertThat(chains.split(",")).hasSizeGreaterThanOrEqualTo(12);
        for (int i = 0; i < 4; i++) {
            greedy.submit("/v1/solve?inference=" + chains, EMPTY_25);
        }
        Thread.sleep(8000);
        assertThat(server.isAlive()).isTrue();
        assertThat(HttpApiClient.json(greedy.get("/v1/jobs")).findValuesAsText("state"))
                .doesNotContain("failed");
    }

    @Test
    void aClientThatHangsUpLeavesNoJob() throws Exception {
        for (int i = 0; i < 4; i++) {
            send("POST /v1/count?limit=0", EMPTY_16).close();
        }
        Thread.sleep(5000);
        Await.until(
                "no job",
                () -> HttpApiClient.json(greedy.get("/v1/jobs")).path("jobs").isEmpty());
    }

    @Test
    void endlessJobsHoldUpNoOtherOfAnyKey() throws Exception {
        for (int i = 0; i < 25; i++) {
            greedy.submit("/v1/solve?strategy=backtrack&max-steps=" + Long.MAX_VALUE, EMPTY_25);
        }
        assertThat(greedy.post("/v1/solve?format=line", ApiFixtures.MIXED).body())
                .isEqualTo(solved);
        greedy.submit("/v1/count?limit=0", EMPTY_16);
        requireOtherKeyIsServed();
        assertThat(HttpApiClient.json(greedy.get("/v1/jobs")).findValuesAsText("state"))
                .filteredOn("running"::equals)
                .hasSize(26);
    }

    @Test
    void aJobThatOutgrowsItsKeysShareFailsAndLeavesTheDisk() throws Exception {
        long before = storedBytes();
        JsonNode job = greedy.awaitEnd(greedy.submit("/v1/solve?all=true&limit=200000000", EMPTY_25));
        assertThat(job.path("error").asText()).contains("ninefold.limits.bytes-per-key");
        assertThat(storedBytes() - before).isBetween(SHARE / 2, 2 * SHARE);

        String kept = greedy.submit("/v1/solve?all=true&limit=100000", ApiFixtures.ENDLESS);
        assertThat(greedy.awaitEnd(kept).path("state").asText()).isEqualTo("done");
        String body = (Samples.PUZZLE + "\n").repeat(700_000);
        assertProblem(greedy.post("/v1/render", body), 413, "ninefold.limits.bytes-per-key");
        String others = other.submit("/v1/solve", ApiFixtures.MIXED);

        assertProblem(other.call("DELETE", "/v1/jobs/" + kept + "?erase=true"), 404, "no job");
        assertThat(greedy.call("DELETE", "/v1/jobs/" + kept + "?erase=true").statusCode())
                .isEqualTo(200);
        assertProblem(greedy.get("/v1/jobs/" + kept + "/results"), 410, "erased");
        assertProblem(other.get("/v1/jobs/" + kept), 404, "no job");
        Await.until("the data to leave the disk", () -> storedBytes() < before + SHARE / 20);
        assertThat(other.get("/v1/jobs/" + others + "/results?format=line").body())
                .isEqualTo(solved);
    }

    private static long storedBytes() throws IOException {
        try (Stream<Path> partitions = Files.list(server.data().resolve("kafka"))) {
            return partitions
                    .filter(folder -> folder.getFileName().toString().startsWith(KafkaNames.DEFAULT.of(Topic.DATA)))
                    .flatMap(folder -> Stream.of(folder.toFile().listFiles()))
                    .filter(file -> file.getName().contains(".log"))
                    .mapToLong(File::length)
                    .sum();
        }
    }

    @Test
    void aHugeOrderIsAcceptedAtOnceAndFillsOnlyItsOwnKeysBacklog() throws Exception {
        JsonNode job = greedy.job(greedy.submit("/v1/generate?count=1000000&level=extreme", ""));
        assertThat(job.path("total").asLong()).isEqualTo(1_000_000);
        assertThat(job.path("expires").isNull()).isTrue();
        assertProblem(greedy.post("/v1/generate?count=5000", ""), 429, "ninefold.limits.backlog");
        assertThat(greedy.post("/v1/solve?format=line", ApiFixtures.MIXED).body())
                .isEqualTo(solved);
    }

    @Test
    void booksThatNobodyReadsTakeOnlyTheirKeysShareOfTheHeap() throws Exception {
        String puzzles = (Samples.PUZZLE + "\n").repeat(10_000);
        String id = greedy.submit("/v1/solve", puzzles);
        greedy.awaitEnd(id);
        List<Socket> readers = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            readers.add(send("GET /v1/jobs/" + id + "/results?format=html", ""));
        }
        Set<String> statuses = new HashSet<>();
        for (Socket reader : readers) {
            statuses.add(new String(reader.getInputStream().readNBytes(12), StandardCharsets.UTF_8));
        }
        assertThat(statuses).containsExactlyInAnyOrder("HTTP/1.1 200", "HTTP/1.1 429");
        assertThat(HeapMeter.liveMegabytes(cluster, server)).isLessThan(400);
        assertThat(other.post("/v1/solve?format=html", puzzles).body()).endsWith("</html>\n");
        requireOtherKeyIsServed();
        for (Socket reader : readers) {
            reader.close();
        }
        Await.until(
                "room for a book",
                () -> greedy.get("/v1/jobs/" + id + "/results?format=html").statusCode() == 200);
    }
}
