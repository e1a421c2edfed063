package dev.ninefold.system.topics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.KafkaTestAccess;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.benchmarks.harness.TopicClient;
import dev.ninefold.benchmarks.harness.TopicClient.Received;
import dev.ninefold.messaging.kafka.KafkaCalls;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.InstalledPrograms;
import dev.ninefold.system.TopicRequestCase;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/**
 * A gateway with a key, apart from its broker and workers, as Kafka clients, webhook receivers and collectors see it.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OtherSystemsIT {
    private static final byte[] SECRET = "a secret of thirty-two bytes, ok".getBytes(StandardCharsets.UTF_8);

    private TestCluster cluster;
    private WebhookReceiver hooks;
    private WebhookReceiver collector;
    private ServerProcess gateway;
    private ServerProcess generator;
    private HttpApiClient http;

    @BeforeAll
    void start() throws Exception {
        hooks = new WebhookReceiver();
        collector = new WebhookReceiver();
        cluster = UnpackedArchive.newCluster("other systems");
        cluster.brokers(1).getFirst().awaitReady();
        cluster.set("NINEFOLD_API_KEYS", "k")
                .set("NINEFOLD_TOPICS_PARTITIONS", "2")
                .set("NINEFOLD_CALLBACK_HOSTS", hooks.address())
                .set("NINEFOLD_CALLBACK_SECRET", "whsec_" + Base64.getEncoder().encodeToString(SECRET))
                .set("QUARKUS_OTEL_EXPORTER_OTLP_ENDPOINT", "http://" + collector.address())
                .set("QUARKUS_OTEL_EXPORTER_OTLP_PROTOCOL", "http/protobuf")
                .set("QUARKUS_OTEL_BSP_SCHEDULE_DELAY", "200ms");
        gateway = cluster.service("gateway");
        cluster.service("solver");
        cluster.service("grader");
        generator = cluster.service("generator", "--threads=1");
        cluster.awaitReady();
        http = gateway.client().with("Authorization", "Bearer k");
    }

    @AfterAll
    void stop() {
        cluster.close();
        hooks.close();
        collector.close();
    }

    private List<String> kcat(String input, String... options) throws Exception {
        List<String> command = new ArrayList<>(List.of("kcat", "-q", "-b", cluster.kafka()));
        command.addAll(List.of(options));
        Process kcat = new ProcessBuilder(command)
                .redirectInput(Files.writeString(cluster.folder().resolve("kcat-input"), input)
                        .toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        List<String> lines = kcat.inputReader(StandardCharsets.UTF_8).lines().toList();
        assertThat(kcat.waitFor()).isZero();
        return lines;
    }

    /** Each is a key, the headers and the value. */
    private List<String[]> kcatReplies() throws IOException {
        try {
            return kcat("", "-C", "-e", "-t", "ninefold.replies", "-f", "%k\\t%h\\t%s\\n").stream()
                    .map(line -> line.split("\t", 3))
                    .filter(reply -> reply[0].startsWith("kcat"))
                    .toList();
        } catch (Exception e) {
            throw new IOException(e);
        }
    }

    @Test
    void kcatGetsTheCommandLinesRecordsThoughTheGatewayIsKilled() throws Exception {
        InstalledPrograms.assumeInstalled("kcat");
        Map<String, TopicRequestCase> cases = new LinkedHashMap<>();
        TopicRequestCase.everyOperation().forEach(each -> cases.put("kcat-" + cases.size(), each));
        cases.put("kcat-job", new TopicRequestCase("generate", List.of(), "count=1500", "level=difficult", "seed=1"));
        StringBuilder input = new StringBuilder();
        for (Map.Entry<String, TopicRequestCase> each : cases.entrySet()) {
            input.append(each.getKey() + "\t" + each.getValue().message() + "\n");
        }
        String unseeded = "kcat-unseeded\t{\"operation\":\"generate\"}\n";

        try (TopicClient watch = new TopicClient(cluster, Topic.REPLIES)) {
            kcat(input.toString(), "-P", "-K", "\t", "-t", "ninefold.requests");
            watch.readUntil(1, reply -> reply.key().equals("kcat-job"));
            generator.pause();
            // The first stays open, so that the gateway dies with the others answered and not committed.
            kcat(
                    unseeded
                            + input.toString()
                                    .replaceAll("(?m)^kcat-job.*\n", "")
                                    .replace("kcat-", "kcat-again-"),
                    "-P",
                    "-p",
                    "0",
                    "-K",
                    "\t",
                    "-t",
                    "ninefold.requests");
            watch.readUntil(1, reply -> reply.key().equals("kcat-again-0"));
            gateway.kill();
        } finally {
            generator.resume();
        }
        assertThat(kcatReplies())
                .filteredOn(reply -> reply[0].equals("kcat-job"))
                .hasSizeBetween(1, 1499);
        gateway.restart();
        gateway.awaitReady();

        Await.until(
                "every last reply",
                () -> kcatReplies().stream()
                                .filter(reply -> reply[1].contains("ninefold-last"))
                                .map(reply -> reply[0])
                                .distinct()
                                .count()
                        == 2L * cases.size());
        Map<String, Map<String, String>> records = new HashMap<>();
        List<String[]> replies = kcatReplies();
        for (String[] reply : replies) {
            String identity = reply[1].replaceAll(".*ninefold-request=([^,]*).*ninefold-record=(\\d+).*", "$1 $2");
            assertThat(records.computeIfAbsent(reply[0], _ -> new LinkedHashMap<>())
                            .put(identity, reply[2]))
                    .isIn(null, reply[2]);
        }
        assertThat(replies)
                .as("with repeats")
                .hasSizeGreaterThan(
                        records.values().stream().mapToInt(Map::size).sum());
        for (Map.Entry<String, TopicRequestCase> each : cases.entrySet()) {
            List<String> expected = each.getValue().locally(cluster);
            assertThat(records.get(each.getKey()).values()).as(each.getKey()).containsExactlyElementsOf(expected);
            if (!each.getKey().equals("kcat-job")) {
                assertThat(records.get(each.getKey().replace("kcat-", "kcat-again-"))
                                .values())
                        .containsExactlyElementsOf(expected);
            }
        }
    }

    @Test
    void aCallbackIsSignedFollowsNoRedirectAndOutlivesTheGateway() throws Exception {
        String route = "/v1/solve?callback=http://" + hooks.address() + "/hook%3Fmine=1";
        hooks.answer = 307;
        String id = http.post(route, Samples.PUZZLE)
                .headers()
                .firstValue("Location")
                .orElseThrow()
                .replaceAll(".*/", "");
        Await.until("a second try", () -> hooks.calls.size() >= 2);
        gateway.kill();
        hooks.answer = 204;
        gateway.restart();
        gateway.awaitReady();
        Await.until("the call to be taken", () -> hooks.calls.getLast().answer() == 204);

        for (WebhookReceiver.Call call : hooks.calls) {
            assertThat(call.path()).isEqualTo("/hook?mine=1");
            assertThat(TopicRequestCase.JSON.readTree(call.body())).isEqualTo(http.job(id));
            assertThat(call.headers().getFirst("webhook-id")).isEqualTo("msg_" + id);
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(SECRET, "HmacSHA256"));
            mac.update(("msg_" + id + "." + call.headers().getFirst("webhook-timestamp") + ".")
                    .getBytes(StandardCharsets.UTF_8));
            assertThat(call.headers().getFirst("webhook-signature"))
                    .isEqualTo("v1," + Base64.getEncoder().encodeToString(mac.doFinal(call.body())));
        }

        cluster.set("NINEFOLD_API_KEY", "k")
                .run(
                        "solve",
                        Samples.PUZZLE,
                        "--server=" + gateway.url(),
                        "--callback=http://" + hooks.address() + "/cli")
                .result();
        Await.until("the command's callback", () -> hooks.calls.getLast().path().equals("/cli"));
        assertThat(hooks.calls).filteredOn(call -> call.answer() == 204).hasSize(2);
        ApiFixtures.assertProblem(
                http.post("/v1/solve?callback=http://" + collector.address(), Samples.PUZZLE),
                400,
                "not in NINEFOLD_CALLBACK_HOSTS");
        HttpApiClient retrying = http.with("Idempotency-Key", "once");
        retrying.post("/v1/solve", Samples.PUZZLE);
        ApiFixtures.assertProblem(retrying.post(route, Samples.PUZZLE), 422, "different request");
    }

    @Test
    void aResultTooLargeForARecordSaysWhereToFetchIt() throws Exception {
        // Each of these characters takes two bytes in the request, which is thus a small one, and six in the result.
        TopicRequestCase solve = new TopicRequestCase(
                "solve",
                List.of(
                        Samples.PUZZLE,
                        Map.of("puzzle", Samples.PUZZLE, "note", "a" + "\u0081".repeat(40_000)),
                        Samples.PUZZLE));
        List<String> expected = solve.locally(cluster);
        ConfigResource topic = new ConfigResource(ConfigResource.Type.TOPIC, "ninefold.replies");
        ConfigEntry limit = new ConfigEntry("max.message.bytes", "65536");
        try (KafkaTestAccess kafka = new KafkaTestAccess(cluster);
                Admin admin = kafka.admin();
                TopicClient topics = new TopicClient(cluster, Topic.REPLIES)) {
            admin.incrementalAlterConfigs(Map.of(topic, List.of(new AlterConfigOp(limit, AlterConfigOp.OpType.SET))))
                    .all()
                    .get();
            Await.until(
                    "the limit",
                    () -> KafkaCalls.await(admin.describeConfigs(List.of(topic)).all(), Duration.ofMinutes(1))
                            .get(topic)
                            .get(limit.name())
                            .value()
                            .equals(limit.value()));
            topics.send("large", solve.message());
            List<Received> replies = topics.readUntil(
                    1,
                    reply -> reply.key().equals("large")
                            && reply.header("ninefold-last").equals("true"));
            admin.incrementalAlterConfigs(Map.of(topic, List.of(new AlterConfigOp(limit, AlterConfigOp.OpType.DELETE))))
                    .all()
                    .get();

            Received pointer = replies.get(replies.size() - 2);
            assertThat(replies)
                    .extracting(Received::value)
                    .contains(expected.getFirst())
                    .endsWith(expected.getLast());
            assertThat(pointer.headers())
                    .containsEntry("ninefold-problem", "413")
                    .containsEntry("ninefold-record", "2");
            String location = TopicRequestCase.JSON
                    .readTree(pointer.value())
                    .path("location")
                    .asText();
            String job = "/v1/jobs/" + pointer.header("ninefold-job");
            assertThat(http.call("DELETE", job).statusCode()).isEqualTo(403);
            assertThat(http.call("DELETE", job + "?erase=true").statusCode()).isEqualTo(403);
            assertThat(http.get("/v1/jobs").body()).doesNotContain(pointer.header("ninefold-job"));
            assertThat(http.get(location).body().lines()).isEqualTo(expected.subList(1, 3));
            assertThat(gateway.client().get(location).statusCode()).isEqualTo(401);
        }
    }

    @Test
    void oneTraceRunsFromTheRequestToTheWorker() throws Exception {
        List<String> traces = Stream.generate(() -> UUID.randomUUID().toString().replace("-", ""))
                .limit(4)
                .toList();
        List<String> parents = traces.stream()
                .map(trace -> "00-" + trace + "-0123456789abcdef-01")
                .toList();
        http.with("traceparent", parents.get(0)).post("/v1/solve", Samples.PUZZLE);
        http.with("traceparent", parents.get(1)).post("/v1/solve", ApiFixtures.MIXED);
        try (TopicClient topics = new TopicClient(cluster, Topic.REPLIES)) {
            topics.send(
                    "small",
                    new TopicRequestCase("solve", TopicRequestCase.mixed(0, 1))
                            .message()
                            .getBytes(StandardCharsets.UTF_8),
                    Map.of("traceparent", parents.get(2)));
            topics.send(
                    "job",
                    new TopicRequestCase("check", TopicRequestCase.mixed(0, 300))
                            .message()
                            .getBytes(StandardCharsets.UTF_8),
                    Map.of("traceparent", parents.get(3)));
        }

        for (String trace : traces) {
            // An export names its service once, and holds each span's trace id as 16 plain bytes.
            String id = new String(HexFormat.of().parseHex(trace), StandardCharsets.ISO_8859_1);
            for (String service : List.of("ninefold-gateway", "ninefold-solver")) {
                Await.until(
                        service + " to report trace " + traces.indexOf(trace),
                        () -> collector.calls.stream()
                                .map(call -> new String(call.body(), StandardCharsets.ISO_8859_1))
                                .anyMatch(export -> export.contains(id) && export.contains(service)));
            }
        }
        assertThat(collector.calls).allMatch(call -> call.path().equals("/v1/traces"));
    }
}
