package dev.ninefold.system.http;

import static dev.ninefold.system.ApiFixtures.MIXED;
import static dev.ninefold.system.ApiFixtures.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.jobs.Operation;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.testing.Samples;
import dev.ninefold.testing.SharedData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpApiIT {
    private final TestCluster cluster = SharedStandalone.CLUSTER;
    private final HttpApiClient client = SharedStandalone.SERVER.client();

    @Test
    void tellsWhereItIsAndWhatToTry() throws Exception {
        Await.until("the greeting", () -> SharedStandalone.SERVER.log().contains("curl -d"));
        assertThat(SharedStandalone.SERVER.log()).contains("Ninefold is ready at " + client.url());
    }

    @Test
    void answersOnePuzzleAndLeavesNoJob() throws Exception {

        HttpResponse<String> reply = client.post("/v1/solve", Samples.PUZZLE);
        assertThat(HttpApiClient.json(reply).path("solution").asText()).isEqualTo(Samples.SOLUTION);
        assertThat(reply.headers().firstValue("Location")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"line", "jsonl", "csv", "pretty"})
    void streamsTheBytesOfALocalRun(String format) throws Exception {
        HttpResponse<String> reply = client.post("/v1/solve?format=" + format, MIXED);
        assertThat(reply.body()).isEqualTo(ApiFixtures.local(cluster, MIXED, "solve", "--format=" + format));
        assertThat(reply.headers().firstValue("Location").orElseThrow()).startsWith("/v1/jobs/");
    }

    @Test
    void solvesTheSeventeenCluePuzzles() throws Exception {
        String puzzles = Files.readString(SharedData.path("speed/17-clue.txt"));
        assertThat(client.post("/v1/solve?format=line", puzzles).body())
                .hasLineCount(49_151)
                .isEqualTo(ApiFixtures.local(cluster, puzzles, "solve"));
    }

    @Test
    void takesGzipAndJson() throws Exception {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(zipped)) {
            out.write(("{\"puzzles\": [\"" + Samples.PUZZLE + "\"]}").getBytes(StandardCharsets.UTF_8));
        }
        HttpResponse<String> reply = client.with("Content-Encoding", "gzip")
                .send(
                        "POST",
                        "/v1/solve?format=line",
                        HttpRequest.BodyPublishers.ofByteArray(zipped.toByteArray()),
                        HttpResponse.BodyHandlers.ofString());
        assertThat(reply.body()).isEqualTo(Samples.SOLUTION + "\n");
    }

    @Test
    void aJobHasStatusEventsAndResultsFromAnyRecord() throws Exception {
        String id = client.submit("/v1/solve", MIXED);
        assertThat(client.get("/v1/jobs/" + id + "/events").body().strip().lines())
                .last()
                .asString()
                .startsWith("data: {")
                .contains("\"state\":\"done\"");
        JsonNode job = client.job(id);
        assertThat(job.path("total").asInt()).isEqualTo(1200);
        assertThat(job.path("completed").asInt()).isEqualTo(1200);
        assertThat(job.path("tallies").valueStream().mapToInt(JsonNode::asInt).sum())
                .isEqualTo(1200);
        assertThat(HttpApiClient.json(client.get("/v1/jobs?limit=1"))
                        .at("/jobs/0/id")
                        .asText())
                .isEqualTo(id);
        List<String> all = ApiFixtures.local(cluster, MIXED, "solve", "--format=jsonl")
                .lines()
                .toList();
        for (int from : new int[] {1, 256, 257, 701, 1200, 1201}) {
            assertThat(client.get("/v1/jobs/" + id + "/results?from=" + from)
                            .body()
                            .lines())
                    .containsExactlyElementsOf(all.subList(from - 1, 1200));
        }
        assertThat(SharedStandalone.SERVER.log()).contains("job=" + id);
    }

    @ParameterizedTest
    @ValueSource(longs = {10_000, 1_000_000_000})
    void aSplitCountIsOneRecordAndOnePuzzle(long steps) throws Exception {
        String large = ".".repeat(36);
        String puzzles = String.join("\n", large, Samples.PUZZLE, large);
        String id = client.submit("/v1/count?limit=0&max-steps=" + steps, puzzles);
        List<String> all = ApiFixtures.local(
                        cluster, puzzles, "count", "--limit=0", "--max-steps=" + steps, "--format=jsonl")
                .lines()
                .toList();
        for (int from = 1; from <= 4; from++) {
            assertThat(client.get("/v1/jobs/" + id + "/results?from=" + from)
                            .body()
                            .lines()
                            .map(String::stripLeading))
                    .containsExactlyElementsOf(all.subList(from - 1, 3));
        }
        JsonNode job = client.job(id);
        assertThat(job.path("chunks_done").asInt()).isGreaterThan(3);
        assertThat(job.path("completed").asInt()).isEqualTo(3);
        assertThat(job.path("tallies")
                        .path(steps == 10_000 ? "limit" : "multiple")
                        .asInt())
                .isEqualTo(2);
    }

    @Test
    void allSolutionsNeedALimit() throws Exception {
        String empty = ".".repeat(81);
        assertProblem(client.post("/v1/solve?all", empty), 422, "limit");
        assertThat(client.post("/v1/solve?all&limit=20000&format=line", empty).body())
                .isEqualTo(ApiFixtures.local(cluster, empty, "solve", "--all", "--limit=20000"));
    }

    @Test
    void anOrderThatRunsOutFailsWithTheReasonAndKeepsItsPuzzles() throws Exception {
        String order = "/v1/generate?level=very-easy&symmetry=dihedral&box=2x2&seed=1&count=";
        String id = client.submit(order + 5000, "");
        JsonNode job = client.awaitEnd(id);
        assertThat(job.path("state").asText()).isEqualTo("failed");
        assertThat(job.path("partial").asBoolean()).isTrue();
        assertThat(job.path("error").asText()).startsWith("made 576 of 5,000 puzzles: only repeats turn up");
        assertThat(job.path("completed").asLong()).isEqualTo(576);
        assertThat(job.path("tallies")).hasToString("{\"unique\":576}");
        for (String format : new String[] {"line", "json", "html"}) {
            HttpResponse<String> made = client.get("/v1/jobs/" + id + "/results?format=" + format);
            assertThat(made.headers().firstValue("Ninefold-Job-State")).contains("failed");
            assertThat(made.body())
                    .isEqualTo(client.post(order + "576&format=" + format, "").body());
        }
    }

    @Test
    void aWaitingRequestThatFallsShortIsNeverAWholeReply() throws Exception {
        assertThatThrownBy(() -> client.post("/v1/generate?size=2&count=9", "")).isInstanceOf(IOException.class);
        HttpResponse<String> book = client.post("/v1/generate?size=2&count=9&format=pdf", "");
        assertProblem(book, 409, "made 8 of 9 puzzles");
        assertThat(book.headers().allValues("Ninefold-Job-State")).containsExactly("failed");
    }

    @Test
    void aNameThatAPdfCannotPrintIsRefusedByItsCharacter() throws Exception {
        HttpResponse<String> title = client.post("/v1/generate?format=pdf&title=%E7%8E%8B", "");
        assertProblem(title, 422, "U+738B");
        assertThat(title.headers().firstValue("Location")).isEmpty();
        assertProblem(
                client.post("/v1/render?format=pdf", "{\"label\":\"محمد\",\"puzzle\":\"" + Samples.PUZZLE + "\"}"),
                422,
                "U+0645");
    }

    @Test
    void aReplyCanLeaveOutRepeatsAndBeSorted() throws Exception {
        String copies = client.post("/v1/transform?shuffle&copies=3&seed=1&format=line", Samples.PUZZLE)
                .body();
        String easy = client.post("/v1/generate?level=1&seed=1&format=line", "").body();
        assertThat(copies).hasLineCount(3);
        assertThat(client.post("/v1/render?unique&sort=rating&format=line", copies + easy)
                        .body()
                        .lines())
                .containsExactly(easy.strip(), copies.lines().findFirst().orElseThrow());
    }

    @Test
    void startSkipsPuzzlesAndKeepsTheirNumbers() throws Exception {
        String reply = client.post("/v1/solve?start=2", Samples.CLASHING + "\n" + Samples.PUZZLE)
                .body();
        assertThat(reply).startsWith("{\"index\":2,").contains(Samples.SOLUTION).hasLineCount(1);
    }

    @Test
    void cancellingFreesTheWorkersAndBreaksOffAWaitingReply() throws Exception {
        String id = client.submit(ApiFixtures.ENDLESS_ROUTE, ApiFixtures.ENDLESS);
        Await.until("work to start", () -> client.metric("ninefold_chunks_running") > 0);
        HttpResponse<InputStream> reply = client.open("/v1/jobs/" + id + "/results");
        assertThat(reply.headers().allValues("X-Accel-Buffering")).containsExactly("no");
        InputStream waiting = reply.body();
        assertThat(HttpApiClient.json(client.call("DELETE", "/v1/jobs/" + id))
                        .path("state")
                        .asText())
                .isEqualTo("cancelled");
        assertThatThrownBy(waiting::readAllBytes).isInstanceOf(IOException.class);
        Await.until("work to stop", () -> client.metric("ninefold_chunks_running") == 0);
    }

    @Test
    void aRetryIsTheSameJobAndAnotherRequestUnderItsKeyIsRefused() throws Exception {
        HttpApiClient retrying = client.with("Idempotency-Key", "first");
        assertThat(retrying.submit("/v1/solve", MIXED)).isEqualTo(retrying.submit("/v1/solve", MIXED));
        assertProblem(retrying.post("/v1/solve", Samples.PUZZLE), 422, "Idempotency-Key");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Content-Length: 999999\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\nfffff\r\n"})
    void anUploadCutShortIsNoJob(String framing) throws Exception {
        String before = client.get("/v1/jobs?limit=1").body();
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), SharedStandalone.SERVER.port())) {
            String request =
                    "POST /v1/solve HTTP/1.1\r\nHost: localhost\r\nPrefer: respond-async\r\n" + framing + MIXED;
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            socket.shutdownOutput();
            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                    .doesNotContain("202");
        }
        String later = client.submit("/v1/solve", MIXED);
        client.awaitEnd(later);
        assertThat(HttpApiClient.json(client.get("/v1/jobs?limit=1&after=" + later))
                        .at("/jobs/0/id"))
                .isEqualTo(new ObjectMapper().readTree(before).at("/jobs/0/id"));
    }

    @Test
    void everyRefusalIsAProblemThatNamesItsCause() throws Exception {
        assertProblem(client.post("/v1/solve?colour=red", Samples.PUZZLE), 400, "colour");
        assertProblem(client.post("/v1/solve?format=word", Samples.PUZZLE), 400, "word");
        assertProblem(client.post("/v1/solve", "Dear reader"), 422, "puzzle");
        assertProblem(client.get("/v1/solve"), 405, "POST");
        assertProblem(client.get("/v1/jobs/nothing"), 404, "no job");
        assertProblem(client.get("/v2"), 404, "no such route");
        assertProblem(client.get("/v1/catalog;all"), 404, "no such route");
        assertProblem(client.post("/v1/jobs/1/2", "{}"), 404, "no such route");
        assertProblem(client.get("/v1/jobs?limit=1&limit=2"), 400, "twice");
        assertProblem(client.get("/v1/jobs/1?colour=red"), 400, "colour");
        HttpResponse<String> put = client.call("PUT", "/v1/jobs/1");
        assertProblem(put, 405, "DELETE");
        assertThat(put.headers().allValues("Allow")).containsExactly("DELETE, GET, HEAD");
    }

    @Test
    void headGivesTheHeadersOfGetAndDoesNotWait() throws Exception {
        String done = "/v1/jobs/"
                + client.awaitEnd(client.submit("/v1/generate?seed=5", ""))
                        .path("id")
                        .asText();
        for (String path : List.of(
                "/v1/jobs",
                done,
                done + "/results?format=csv",
                done + "/events",
                "/v1/catalog",
                "/v1/layout",
                "/v1/jobs/0x")) {
            HttpResponse<String> get = client.get(path);
            HttpResponse<String> head = client.call("HEAD", path);
            assertThat(head.statusCode()).as(path).isEqualTo(get.statusCode());
            assertThat(head.headers().allValues("Cache-Control")).containsExactly("no-store");
            assertThat(head.headers().allValues("X-Content-Type-Options")).containsExactly("nosniff");
            for (String header : List.of("Content-Type", "Cache-Control", "Ninefold-Job-State", "Ninefold-Seed")) {
                assertThat(head.headers().allValues(header))
                        .as(path)
                        .isEqualTo(get.headers().allValues(header));
            }
            assertThat(head.headers().allValues("Content-Length"))
                    .as(path)
                    .isSubsetOf(get.headers().allValues("Content-Length"));
            assertThat(rawReply("HEAD " + path + " HTTP/1.1\r\nHost: localhost", ""))
                    .endsWith("\r\n\r\n");
        }
        String running = "/v1/jobs/" + client.submit(ApiFixtures.ENDLESS_ROUTE, ApiFixtures.ENDLESS);
        for (String path : List.of(running + "/results", running + "/events", "/", "/q/openapi")) {
            assertThat(rawReply("HEAD " + path + " HTTP/1.1\r\nHost: localhost", ""))
                    .as(path)
                    .startsWith("HTTP/1.1 200")
                    .endsWith("\r\n\r\n");
        }
        client.call("DELETE", running);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    */*                                    | application/x-ndjson
                    application/x-ndjson;q=0, */*          | application/json
                    application/jsonl;q=0.5, */*           | application/json
                    */*, application/*;q=0                 | text/plain; charset=utf-8
                    text/*, text/plain;q=0                 | text/csv; charset=utf-8
                    text/*;q=0, text/html                  | text/html; charset=utf-8
                    text/csv;q=0.2, application/json;q=0.4 | application/json
                    image/*                                | image/svg+xml
                    */*;q=0                                | application/problem+json
                    audio/*                                | application/problem+json
                    """)
    void theMostSpecificRangeInAcceptGivesAFormatItsWeight(String accept, String type) throws Exception {
        HttpResponse<String> reply = client.with("Accept", accept).post("/v1/solve", Samples.PUZZLE);
        assertThat(reply.headers().allValues("Content-Type")).containsExactly(type);
        assertThat(reply.statusCode()).isEqualTo(type.contains("problem") ? 406 : 200);
    }

    @Test
    void aJsonRouteAnswersUnlessAcceptRulesJsonOut() throws Exception {
        HttpResponse<String> reply = client.with("Accept", "text/csv").get("/v1/jobs");
        assertThat(reply.headers().allValues("Content-Type")).containsExactly("application/json");
        assertThat(reply.body()).startsWith("{\"jobs\":[").endsWith("}\n");
        assertProblem(client.with("Accept", "application/json;q=0, */*").get("/v1/jobs"), 406, "application/json");
    }

    @Test
    void pagesOfOtherSitesCannotSubmit() throws Exception {
        assertProblem(
                client.with("Origin", "https://example.org").post("/v1/solve", Samples.PUZZLE), 403, "other sites");
        assertThat(client.with("Origin", client.url())
                        .post("/v1/solve", Samples.PUZZLE)
                        .statusCode())
                .isEqualTo(200);
    }

    @Test
    void describesAndMeasuresItself() throws Exception {
        for (Operation operation : Operation.values()) {
            assertThat(client.get("/q/openapi").body()).contains("/v1/" + operation + ":");
        }
        assertThat(client.get("/q/swagger-ui/").statusCode()).isEqualTo(200);
        assertThat(client.get("/q/health/live").statusCode()).isEqualTo(200);
        double before = client.metric("ninefold_puzzles_total{operation=\"solve\"");
        client.post("/v1/solve", MIXED);
        assertThat(client.metric("ninefold_puzzles_total{operation=\"solve\"")).isGreaterThanOrEqualTo(before + 1200);
        assertThat(client.get("/q/metrics").body())
                .contains("ninefold_backlog_puzzles", "ninefold_chunk_seconds", "ninefold_dead_letters_total");
    }

    private static String rawReply(String head, String body) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), SharedStandalone.SERVER.port())) {
            String request = head + "\r\nConnection: close\r\nContent-Length: " + body.length() + "\r\n\r\n" + body;
            socket.getOutputStream().write(request.getBytes(StandardCharsets.UTF_8));
            return new String(socket.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    @Test
    void withoutKeysItAnswersOnlyToLocalNames() throws IOException {
        assertThat(rawReply("GET /v1/jobs HTTP/1.1\r\nHost: example.org:8080", ""))
                .startsWith("HTTP/1.1 403");
        assertThat(rawReply("GET /v1/jobs HTTP/1.1\r\nHost: [::1]:8080", "")).startsWith("HTTP/1.1 200");
    }

    @Test
    void http10GetsShortRepliesButNoStreamWhoseEndItCouldNotTell() throws IOException {
        assertThat(rawReply("POST /v1/solve HTTP/1.0", Samples.PUZZLE)).contains(Samples.SOLUTION);
        assertThat(rawReply("POST /v1/solve HTTP/1.0", MIXED))
                .startsWith("HTTP/1.0 505")
                .contains("use HTTP/1.1");
    }
}
