package dev.ninefold.system.http;

import static dev.ninefold.system.ApiFixtures.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.KafkaTestAccess;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.jobs.Operation;
import dev.ninefold.jobs.Request;
import dev.ninefold.jobs.option.Options;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobProgress;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.testing.Samples;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Further gateways on the shared standalone's Kafka, with keys and tight limits. */
class GuardedGatewayIT {
    private static TestCluster cluster;
    private static ServerProcess gateway;
    private static HttpApiClient alice;
    private static HttpApiClient bob;

    @BeforeAll
    static void start() throws Exception {
        cluster = UnpackedArchive.newCluster("guarded");
        cluster.useKafka(SharedStandalone.CLUSTER.kafka());
        gateway = cluster.set("NINEFOLD_API_KEYS", "alice-secret, bob-secret")
                .set("NINEFOLD_TOPICS_PARTITIONS", "4")
                .set("NINEFOLD_LIMITS_BODY_BYTES", "200000")
                .set("NINEFOLD_LIMITS_PUZZLES", "1500")
                .set("NINEFOLD_LIMITS_JOBS_PER_KEY", "1")
                .set("NINEFOLD_LIMITS_REQUESTS", "6")
                .set("QUARKUS_HTTP_CORS_ORIGINS", "https://friend.example.org")
                .service("gateway")
                .awaitReady();
        alice = gateway.client().with("Authorization", "Bearer alice-secret");
        bob = gateway.client().with("Authorization", "Bearer bob-secret");
    }

    @AfterAll
    static void stop() {
        cluster.close();
    }

    @Test
    void strangersGetOnlyHealthAndTheDescription() throws Exception {
        HttpApiClient stranger = gateway.client().with("Authorization", "Bearer wrong-secret");
        assertProblem(stranger.post("/v1/solve", Samples.PUZZLE), 401, "key");
        assertProblem(gateway.client().get("/v1/jobs"), 401, "key");
        assertThat(stranger.get("/q/openapi").statusCode()).isEqualTo(200);
        assertThat(cluster.run("solve", "--server=" + gateway.url(), Samples.PUZZLE)
                        .errors())
                .contains("NINEFOLD_API_KEY");
        assertThat(gateway.log()).doesNotContain("secret");
    }

    @Test
    void aKeySeesOnlyItsOwnJobs() throws Exception {
        String id = alice.submit("/v1/solve", Samples.PUZZLE);
        assertThat(alice.awaitEnd(id).path("state").asText()).isEqualTo("done");
        for (HttpApiClient other : List.of(bob, SharedStandalone.SERVER.client())) {
            assertThat(other.get("/v1/jobs").body()).doesNotContain(id);
            assertProblem(other.get("/v1/jobs/" + id + "/results"), 404, "no job");
            assertProblem(other.call("DELETE", "/v1/jobs/" + id), 404, "no job");
        }
    }

    @Test
    void eachLimitIsNamed() throws Exception {
        assertProblem(alice.post("/v1/solve", ApiFixtures.MIXED.repeat(3)), 413, "ninefold.limits.body-bytes");
        assertProblem(alice.post("/v1/solve", ApiFixtures.MIXED.repeat(2)), 422, "ninefold.limits.puzzles");
        assertProblem(alice.post("/v1/generate?count=1501", ""), 422, "ninefold.limits.puzzles");
        String running = alice.submit(ApiFixtures.ENDLESS_ROUTE, ApiFixtures.ENDLESS);
        HttpResponse<String> second = alice.post("/v1/solve", ApiFixtures.MIXED);
        assertProblem(second, 429, "ninefold.limits.jobs-per-key");
        assertThat(second.headers().firstValue("Retry-After")).isPresent();
        assertThat(bob.post("/v1/solve", ApiFixtures.MIXED).statusCode()).isEqualTo(200);
        alice.call("DELETE", "/v1/jobs/" + running);
    }

    @Test
    void clientsThatLeaveWhileABookWaitsGiveUpTheirPlaces() throws Exception {
        String job = "/v1/jobs/" + bob.submit(ApiFixtures.ENDLESS_ROUTE, ApiFixtures.ENDLESS);
        String request = "GET " + job + "/results?format=html HTTP/1.1\r\nHost: localhost\r\n"
                + "Authorization: Bearer bob-secret\r\n\r\n";
        List<Socket> readers = new ArrayList<>();
        Await.until("every place to be taken", () -> {
            readers.add(new Socket(InetAddress.getLoopbackAddress(), gateway.port()));
            readers.getLast().getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            return readers.size() >= 3 && bob.get(job).statusCode() == 429;
        });
        assertThat(alice.get("/v1/jobs").statusCode()).isEqualTo(200);
        for (Socket reader : readers) {
            reader.close();
        }
        Await.until("a place", () -> bob.call("DELETE", job).statusCode() == 200);
    }

    @Test
    void aListedSiteMayCall() throws Exception {
        HttpResponse<String> reply =
                alice.with("Origin", "https://friend.example.org").post("/v1/solve", Samples.PUZZLE);
        assertThat(reply.headers().firstValue("Access-Control-Allow-Origin")).contains("https://friend.example.org");
    }

    @Test
    void anExpiredJobIsGone() throws Exception {
        String id = KafkaTestAccess.newJobId();
        try (KafkaTestAccess kafka = new KafkaTestAccess(cluster)) {
            kafka.send(
                    Topic.JOURNAL,
                    id + "/end-0",
                    JobFact.Ended.now(JobFact.Ending.DONE, "", JobProgress.NONE, Duration.ZERO));
            kafka.accept(id, new Request(Operation.SOLVE, new Options(Map.of())), ChunkIndex.EMPTY);
        }
        // Once the index has been swept, only an id as old as the retention is known to have expired.
        String old = "0".repeat(32);
        assertProblem(alice.get("/v1/jobs/" + old + "/results"), 410, "expired");
        assertProblem(SharedStandalone.SERVER.client().get("/v1/jobs/" + id + "/results"), 410, "expired");
    }

    @Test
    void aNearlyFullDiskTurnsJobsAway() throws Exception {
        try (TestCluster other = UnpackedArchive.newCluster("full")) {
            other.useKafka(cluster.kafka());
            HttpApiClient client = other.set("NINEFOLD_TOPICS_FREE_BYTES", Long.toString(Long.MAX_VALUE))
                    .set("NINEFOLD_TOPICS_PARTITIONS", "4")
                    .service("gateway")
                    .awaitReady()
                    .client();
            assertProblem(client.post("/v1/solve", ApiFixtures.MIXED), 503, "disk is nearly full");
        }
    }
}
