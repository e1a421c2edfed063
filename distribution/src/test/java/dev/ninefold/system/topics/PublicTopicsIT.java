package dev.ninefold.system.topics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.TopicClient;
import dev.ninefold.benchmarks.harness.TopicClient.Received;
import dev.ninefold.messaging.kafka.KafkaNames;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.ApiSchemas;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.system.TopicRequestCase;
import dev.ninefold.testing.Samples;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PublicTopicsIT {
    private static final String SOLVE = "{\"operation\":\"solve\",\"puzzles\":[\"" + Samples.PUZZLE + "\"]}";

    private final TopicClient topics = new TopicClient(SharedStandalone.CLUSTER, Topic.REPLIES);
    private final HttpApiClient http = SharedStandalone.SERVER.client();

    @AfterEach
    void close() {
        topics.close();
    }

    private static Map<String, List<Received>> byKey(List<Received> replies) {
        return replies.stream().collect(Collectors.groupingBy(Received::key));
    }

    @Test
    void messagesShareChunksAndEachGetsWhatItWouldAlone() throws Exception {
        // A shuffle depends on a puzzle's number, which must stay 1 and 2 wherever the request stands in a batch.
        List<TopicRequestCase> kinds = List.of(
                new TopicRequestCase("transform", TopicRequestCase.mixed(699, 701), "shuffle=true", "seed=9"),
                new TopicRequestCase("transform", TopicRequestCase.mixed(0, 3), "shuffle=true", "seed=9"),
                new TopicRequestCase("transform", TopicRequestCase.mixed(0, 3), "shuffle=true", "seed=10"),
                new TopicRequestCase("solve", TopicRequestCase.mixed(5, 6)));
        int messages = 4000;
        double chunks = http.metric("ninefold_chunk_seconds_count");
        double puzzles = http.metric("ninefold_puzzles_total");
        for (int i = 0; i < messages; i++) {
            topics.send("" + i, kinds.get(i % kinds.size()).message());
        }

        Map<String, List<Received>> replies = byKey(topics.replies(messages));

        for (int kind = 0; kind < kinds.size(); kind++) {
            List<String> expected = kinds.get(kind).locally(SharedStandalone.CLUSTER);
            for (int i = kind; i < messages; i += kinds.size()) {
                assertThat(replies.get("" + i)).extracting(Received::value).isEqualTo(expected);
            }
        }
        assertThat(http.metric("ninefold_chunk_seconds_count") - chunks).isLessThan(messages / 4.0);
        assertThat(http.metric("ninefold_puzzles_total") - puzzles).isGreaterThanOrEqualTo(9 * 1000);
    }

    @Test
    void repliesCarryTheKeyAndHeadersByteForByte() {
        String bytes = "\u0000\u00ff\u00c3(";
        topics.send(bytes, SOLVE.getBytes(StandardCharsets.UTF_8), Map.of("mine", bytes, "ninefold-problem", "500"));

        Received reply = topics.replies(1).getFirst();

        assertThat(reply.key()).isEqualTo(bytes);
        assertThat(reply.headers())
                .containsEntry("mine", bytes)
                .containsEntry("ninefold-record", "1")
                .containsOnlyKeys("mine", "ninefold-request", "ninefold-record", "ninefold-last");
    }

    @Test
    void eachBadMessageGetsOneProblemAndStopsNothing() throws Exception {
        Map<String, String> causes = Map.of(
                "not JSON",
                "the JSON is broken",
                "{\"operation\":\"bake\",\"puzzles\":[]}",
                "there is no operation 'bake'",
                "{\"operation\":\"solve\",\"puzzles\":[]}",
                "no puzzle found",
                SOLVE.replace("{", "{\"options\":{\"colour\":1},"),
                "no option 'colour'",
                SOLVE.replace("{", "{\"options\":{\"all\":true},"),
                "needs a 'limit'",
                SOLVE.replace("{", "{\"options\":{\"callback\":\"http://127.0.0.1/\"},"),
                "NINEFOLD_CALLBACK_HOSTS",
                "{\"operation\":\"generate\",\"options\":{\"count\":0}}",
                "no results",
                "{\"operation\":\"generate\",\"options\":{\"count\":900000000}}",
                "ninefold.limits.puzzles",
                "{\"operation\":\"generate\",\"options\":{\"clues\":10}}",
                "17");
        causes.keySet().forEach(message -> topics.send(message, message));
        topics.send("tombstone", null, Map.of());
        topics.send("long", SOLVE.getBytes(StandardCharsets.UTF_8), Map.of("mine", "x".repeat(900_000)));
        topics.send("good", SOLVE);

        Map<String, List<Received>> replies = byKey(topics.replies(causes.size() + 3));

        Map<String, String> all = new HashMap<>(causes);
        all.putAll(Map.of("tombstone", "a request is a JSON object", "long", "key and headers"));
        for (Map.Entry<String, String> cause : all.entrySet()) {
            assertThat(replies.get(cause.getKey())).as(cause.getKey()).hasSize(1);
            Received reply = replies.get(cause.getKey()).getFirst();
            JsonNode problem = TopicRequestCase.JSON.readTree(reply.value());
            assertThat(problem.path("detail").asText()).contains(cause.getValue());
            assertThat(problem.path("status").asText()).startsWith("4").isEqualTo(reply.header("ninefold-problem"));
        }
        assertThat(replies.get("good").getFirst().value()).contains("\"unique\"");
    }

    @Test
    void aLargeRequestIsAJobWhoseEndIsAnEvent() throws Exception {
        TopicRequestCase large = new TopicRequestCase("check", TopicRequestCase.mixed(400, 900));
        try (TopicClient events = new TopicClient(SharedStandalone.CLUSTER, Topic.EVENTS)) {
            topics.send(null, large.message().getBytes(StandardCharsets.UTF_8), Map.of());

            List<Received> replies = topics.replies(1);

            assertThat(replies).extracting(Received::value).isEqualTo(large.locally(SharedStandalone.CLUSTER));
            String id = replies.getFirst().header("ninefold-job");
            assertThat(http.job(id).path("chunks").asInt()).isGreaterThan(1);
            assertThat(events.readUntil(1, event -> event.key().equals(id)))
                    .filteredOn(event -> event.key().equals(id))
                    .extracting(event -> TopicRequestCase.JSON.readTree(event.value()))
                    .containsExactly(http.job(id));
        }
    }

    @Test
    void realMessagesFitTheAsyncApiDescription() throws Exception {
        JsonNode described =
                new YAMLMapper().readTree(http.get("/asyncapi.yaml").body().replace("q/openapi#", "#"));
        JsonNode api = HttpApiClient.json(http.get("/q/openapi?format=json"));
        api.withObject("/components/schemas").setAll(described.withObject("/components/schemas"));
        ApiSchemas schemas = new ApiSchemas(api, false);
        JsonNode messages = described.at("/components/messages");
        JsonNode request = messages.at("/Request/payload");
        List<TopicRequestCase> cases = TopicRequestCase.everyOperation();
        for (TopicRequestCase each : cases) {
            assertThat(schemas.faults(request, TopicRequestCase.JSON.readTree(each.message())))
                    .isEmpty();
            topics.send("", each.message());
        }
        assertThat(schemas.faults(request, TopicRequestCase.JSON.readTree("{\"operation\":\"bake\"}")))
                .isNotEmpty();
        topics.send("", "{}");

        for (Received reply : topics.replies(cases.size() + 1)) {
            JsonNode message =
                    messages.required(reply.header("ninefold-problem").isEmpty() ? "Result" : "Problem");
            assertThat(schemas.faults(message.required("payload"), TopicRequestCase.JSON.readTree(reply.value())))
                    .isEmpty();
            assertThat(schemas.faults(message.required("headers"), TopicRequestCase.JSON.valueToTree(reply.headers())))
                    .isEmpty();
        }
        try (TopicClient events = new TopicClient(SharedStandalone.CLUSTER, Topic.EVENTS)) {
            http.submit("/v1/solve", Samples.PUZZLE);
            JsonNode event = TopicRequestCase.JSON.readTree(
                    events.readUntil(1, _ -> true).getFirst().value());
            assertThat(schemas.faults(messages.requiredAt("/JobEnded/payload"), event))
                    .isEmpty();
        }
    }

    @Test
    void anOrderThatFallsShortEndsWithAProblem() {
        topics.send(
                "short",
                "{\"operation\":\"generate\",\"options\":{\"size\":4,\"level\":1,\"symmetry\":\"dihedral\",\"count\":5000,\"seed\":1}}");

        List<Received> replies = topics.replies(1);

        assertThat(replies.getLast().header("ninefold-problem")).isEqualTo("409");
        assertThat(replies.getLast().value()).contains("made " + (replies.size() - 1) + " of 5,000");
    }

    @Test
    void aSlowMessageHoldsUpNoOtherAndCanBeCancelled() throws Exception {
        String route = "{\"operation\":\"count\",\"options\":{\"limit\":1000000000000000000},\"puzzles\":[\"%s\"]}";
        topics.send("same partition", route.formatted(Samples.PUZZLE));
        topics.send("same partition", route.formatted(ApiFixtures.ENDLESS));
        topics.send("same partition", route.formatted(Samples.PUZZLE));

        assertThat(topics.replies(2)).hasSize(2).allMatch(reply -> reply.value().contains("\"count\":1"));

        Await.until(
                "the slow message to be a job",
                () -> newestJob().path("state").asText().equals("running"));
        http.call("DELETE", "/v1/jobs/" + newestJob().path("id").asText());
        assertThat(topics.replies(1))
                .singleElement()
                .matches(reply -> reply.value().contains("was cancelled"));
    }

    private JsonNode newestJob() throws IOException, InterruptedException {
        return HttpApiClient.json(http.get("/v1/jobs?limit=1")).path("jobs").path(0);
    }

    @Test
    void withoutAnEndpointNoTraceIsPassedOn() throws Exception {
        String parent = "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01";
        try (TopicClient tickets = new TopicClient(SharedStandalone.CLUSTER, Topic.TICKETS)) {
            topics.send("", SOLVE.getBytes(StandardCharsets.UTF_8), Map.of("traceparent", parent));
            topics.replies(1);
            http.with("traceparent", parent).post("/v1/solve", Samples.PUZZLE);

            assertThat(tickets.readUntil(2, _ -> true))
                    .allMatch(ticket -> ticket.headers().isEmpty());
        }
    }

    @Test
    void erasingAJobEndsItsReplies() throws Exception {
        int solutions = 1_000_000;
        topics.send(
                "flood",
                new TopicRequestCase("solve", List.of(ApiFixtures.ENDLESS), "all=true", "limit=" + solutions)
                        .message());
        String id = topics.readUntil(1, _ -> true).getFirst().header("ninefold-job");

        http.call("DELETE", "/v1/jobs/" + id + "?erase=true");

        List<Received> rest = topics.replies(1);
        assertThat(rest.size()).isLessThan(solutions / 2);
        assertThat(rest.getLast().value()).contains("has been erased");
    }

    private static Map<String, Object> largeGzipSettings() {
        return Map.of(
                "bootstrap.servers",
                SharedStandalone.CLUSTER.kafka(),
                "compression.type",
                "gzip",
                "max.request.size",
                1 << 25);
    }

    @Test
    void aMessageThatUnpacksToTooMuchIsRefused() {
        try (TopicClient compressing = new TopicClient(largeGzipSettings(), KafkaNames.DEFAULT, Topic.REPLIES)) {
            compressing.send("huge", SOLVE + " ".repeat(20_000_000));

            assertThat(compressing.replies(1).getFirst().header("ninefold-problem"))
                    .isEqualTo("413");
        }
    }

    @Test
    void aMessageThatUnpacksToMoreThanTheHeapCostsOnlyItself() {
        // A header takes two bytes in the record, and over a hundred as objects.
        List<Header> headers = Collections.nCopies(10_000_000, new RecordHeader("", new byte[0]));
        String requests = KafkaNames.DEFAULT.of(Topic.REQUESTS);
        byte[] value = SOLVE.getBytes(StandardCharsets.UTF_8);
        try (Producer<String, byte[]> producer =
                new KafkaProducer<>(largeGzipSettings(), new StringSerializer(), new ByteArraySerializer())) {
            var _ = producer.send(new ProducerRecord<>(requests, 0, "heavy", value, headers));
            var _ = producer.send(new ProducerRecord<>(requests, 0, "next", value));
        }

        assertThat(topics.replies(2))
                .extracting(reply -> reply.key() + " " + reply.header("ninefold-problem"))
                .containsExactlyInAnyOrder("heavy 413", "next ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"gzip", "snappy", "lz4", "zstd"})
    void readsEveryCompression(String codec) {
        try (TopicClient compressing = new TopicClient(
                Map.of("bootstrap.servers", SharedStandalone.CLUSTER.kafka(), "compression.type", codec),
                KafkaNames.DEFAULT,
                Topic.REPLIES)) {
            compressing.send(codec, SOLVE);

            assertThat(compressing.replies(1).getFirst().value()).contains("\"unique\"");
        }
    }
}
