package dev.ninefold.system.web;

import static dev.ninefold.system.ApiFixtures.MIXED;
import static dev.ninefold.system.ApiFixtures.assertProblem;
import static java.net.http.HttpRequest.BodyPublishers.ofString;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.ninefold.benchmarks.harness.Await;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.testing.Samples;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

/** The page, the API and the command line behind nginx with TLS. */
class ProxyIT {
    private static final String KEY = "sesame";
    private static final String PUBLIC_NAME = "sudoku.test";

    @TempDir
    static Path folder;

    private static Browser browser;
    private static TestCluster cluster;
    private static ServerProcess keyed;

    private final HttpApiClient direct = SharedStandalone.SERVER.client();

    private static Browser browser() throws IOException {
        browser = Browser.of(BrowserKind.CHROMIUM);
        return browser;
    }

    /** A gateway with a key and topics of its own. Its jobs wait, since it has no worker until a test starts one. */
    private static ServerProcess keyed() throws IOException, InterruptedException {
        if (keyed == null) {
            cluster = UnpackedArchive.newCluster("proxied")
                    .set("NINEFOLD_API_KEYS", KEY)
                    .set("NINEFOLD_HEARTBEAT", "500ms")
                    .set("NINEFOLD_TOPICS_PREFIX", "proxied")
                    .set("NINEFOLD_TOPICS_PARTITIONS", "1");
            cluster.useKafka(SharedStandalone.CLUSTER.kafka());
            keyed = cluster.service("gateway").awaitReady();
        }
        return keyed;
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.reset();
            browser.complaints();
        }
        if (cluster != null) {
            cluster.close();
        }
    }

    private static Nginx withHost(int gatewayPort, String host) throws Exception {
        return new Nginx(gatewayPort, "proxy_set_header Host " + host + ";");
    }

    private static void openWithKey(String url) throws IOException {
        browser().open(url);
        browser.find("#key-dialog[open]");
        browser.press(KEY, Keys.ENTER);
    }

    @ParameterizedTest
    @CsvSource({"$proxy_host, sudoku.test", "$host, 127.0.0.1", "$http_host, 127.0.0.1"})
    void thePageWorksWithoutKeysAndOtherSitesStayShutOut(String host, String name) throws Exception {
        try (Nginx nginx = withHost(SharedStandalone.SERVER.port(), host)) {
            browser().open(nginx.url(name) + "/#solve?puzzle=" + Samples.PUZZLE);
            browser.find("#rating");
            // The page's own policy would forbid the call, and this document has none.
            browser.open(nginx.url("other.test") + "/q/health/live");
            browser.script(
                    "e => void fetch('" + nginx.url(name) + "/v1/generate', {method: 'POST', mode: 'no-cors'})",
                    "body");
            Await.until("the other site's call", () -> nginx.log().contains("POST /v1/generate"));
            assertThat(nginx.log()).contains("POST /v1/generate HTTP/1.1\" 403");
        }
    }

    @Test
    void withoutKeysAForwardedNameMustStillBeListed() throws Exception {
        try (Nginx nginx = withHost(SharedStandalone.SERVER.port(), "$host")) {
            browser().open(nginx.url(PUBLIC_NAME));
            browser.awaitText(".problem", "NINEFOLD_HOSTS");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"$proxy_host", "$host", "$http_host"})
    void thePageWorksWithKeysUnderAnyName(String host) throws Exception {
        try (Nginx nginx = withHost(keyed().port(), host)) {
            openWithKey(nginx.url(PUBLIC_NAME) + "/#jobs");
            browser.awaitText("#backlog", "Grader");
            browser.find("#upload")
                    .sendKeys(Files.writeString(folder.resolve("one.txt"), Samples.PUZZLE)
                            .toString());
            browser.awaitText("#job-card", "No grader worker is running");
            browser.click("#job-card .cancel");
            browser.awaitText("#job-card", "Cancelled");
        }
    }

    @Test
    void whereABrowserSaysNothingOriginMustMatchHost() throws Exception {
        try (Nginx nginx = withHost(SharedStandalone.SERVER.port(), "$http_host")) {
            HttpRequest.Builder solve = nginx.request("/v1/solve").POST(ofString(Samples.PUZZLE));
            assertThat(send(nginx, solve.setHeader("Origin", nginx.url())).body())
                    .contains(Samples.SOLUTION);
            assertProblem(send(nginx, solve.setHeader("Origin", "https://127.0.0.1:1")), 403, "other sites");
            assertProblem(send(nginx, solve.setHeader("Origin", "null")), 403, "other sites");
            solve.setHeader("Origin", nginx.url()).header("Sec-Fetch-Site", "same-site");
            assertProblem(send(nginx, solve), 403, "other sites");
        }
    }

    @Test
    void swaggerUiCallsThroughTheProxy() throws Exception {
        try (Nginx nginx = new Nginx(SharedStandalone.SERVER.port())) {
            browser().open(nginx.url(PUBLIC_NAME) + "/q/swagger-ui");
            browser.click("#operations-puzzles-solve .opblock-summary-control");
            browser.click(".try-out__btn");
            browser.click(".execute");
            browser.awaitText(".live-responses-table", "514867239762394158");
            assertThat(browser.url()).startsWith(nginx.url(PUBLIC_NAME));
        }
    }

    @Test
    void aLargeBodyPassesAndLocationLeadsToItsJob() throws Exception {
        try (Nginx nginx = new Nginx(SharedStandalone.SERVER.port())) {
            HttpResponse<String> reply =
                    send(nginx, nginx.request("/v1/solve?format=line").POST(ofString(MIXED.repeat(12))));
            assertThat(reply.body()).hasLineCount(12 * 1200);
            HttpRequest.Builder job = HttpRequest.newBuilder(
                    reply.uri().resolve(reply.headers().firstValue("Location").orElseThrow()));
            assertThat(job.build().uri().toString()).startsWith(nginx.url());
            assertThat(send(nginx, job).body()).contains("\"state\":\"done\"");
        }
    }

    @Test
    void eventsComeAtOnceThePageResumesThemAndAPartIsNeverWhole() throws Exception {
        try (Nginx nginx = new Nginx(SharedStandalone.SERVER.port())) {
            String id = direct.submit(ApiFixtures.ENDLESS_ROUTE, ApiFixtures.ENDLESS);
            try {
                browser().open(nginx.url() + "/#jobs?id=" + id);
                browser.awaitText("#job-card", "Running");
                nginx.stop();
                nginx.start();
                try (BufferedReader events = new BufferedReader(
                        new InputStreamReader(open(nginx, nginx.request("/v1/jobs/" + id + "/events")), UTF_8))) {
                    assertThat(events.readLine()).contains("\"state\":\"running\"");
                }
                HttpRequest.Builder results = nginx.request("/v1/jobs/" + id + "/results");
                InputStream plain = open(nginx, results);
                InputStream zipped = open(nginx, results.header("Accept-Encoding", "gzip"));
                direct.call("DELETE", "/v1/jobs/" + id);
                assertThatThrownBy(plain::readAllBytes).isInstanceOf(IOException.class);
                assertThatThrownBy(zipped::readAllBytes).isInstanceOf(IOException.class);
                browser.awaitText("#job-card", "Cancelled");
            } finally {
                direct.call("DELETE", "/v1/jobs/" + id);
            }
        }
    }

    @Test
    void waitingStreamsOutliveTheTimeoutOrResume() throws Exception {
        try (Nginx nginx = new Nginx(keyed().port(), "proxy_read_timeout 5s;");
                Nginx pages = new Nginx(keyed().port())) {
            HttpApiClient client = keyed.client().with("Authorization", "Bearer " + KEY);
            openWithKey(pages.url(PUBLIC_NAME) + "/#solve?puzzle=" + Samples.PUZZLE);
            Await.until("the page's job", () -> client.get("/v1/jobs").body().contains("\"check\""));
            TestCluster commands = nginx.commands().set("NINEFOLD_API_KEY", KEY).set("NINEFOLD_SERVER", nginx.url());
            FutureTask<String> command =
                    new FutureTask<>(() -> ApiFixtures.local(commands, MIXED, "count", "--limit=2"));
            Thread.ofVirtual().start(command);

            String job = "/v1/jobs/" + client.submit("/v1/solve", MIXED);
            Future<byte[]> posted = begin(nginx, nginx.request("/v1/solve").POST(ofString(MIXED)));
            Future<byte[]> array = begin(nginx, nginx.request(job + "/results?format=json"));
            Future<byte[]> events = begin(nginx, nginx.request(job + "/events"));
            Future<byte[]> table = begin(nginx, gzip(nginx.request(job + "/results?format=csv")));
            Future<byte[]> book =
                    begin(nginx, gzip(nginx.request("/v1/solve?format=pdf").POST(ofString(Samples.PUZZLE))));
            Future<byte[]> nothing = begin(nginx, gzip(nginx.request(job + "/results?from=1201")));
            // These can send no filler. They begin last, so once they are cut, the others have outlived the timeout.
            for (Future<byte[]> silent : List.of(
                    begin(nginx, nginx.request(job + "/results?format=line")),
                    begin(nginx, nginx.request(job + "/results?from=1201")))) {
                assertThatThrownBy(silent::get).hasCauseInstanceOf(IOException.class);
            }
            Await.until("the command's cut", () -> nginx.log().matches("(?s).*timed out[^\n]*POST /v1/count.*"));
            pages.stop();
            pages.start();
            ServerProcess solver = cluster.service("solver");

            String lines = new String(posted.get(), UTF_8);
            assertThat(lines).startsWith(" ");
            assertThat(lines.replaceAll("(?m)^ +\\{", "{"))
                    .isEqualTo(direct.post("/v1/solve", MIXED).body());
            assertThat(new ObjectMapper().readTree(array.get()))
                    .isEqualTo(HttpApiClient.json(direct.post("/v1/solve?format=json", MIXED)));
            assertThat(new String(events.get(), UTF_8)).contains("\"state\":\"done\"");
            assertThat(gunzip(table))
                    .asString(UTF_8)
                    .isEqualTo(direct.post("/v1/solve?format=csv", MIXED).body());
            assertThat(gunzip(book))
                    .isEqualTo(direct.send(
                                    "POST",
                                    "/v1/solve?format=pdf",
                                    ofString(Samples.PUZZLE),
                                    BodyHandlers.ofByteArray())
                            .body());
            assertThat(gunzip(nothing)).isEmpty();
            assertThat(command.get())
                    .isEqualTo(
                            direct.post("/v1/count?limit=2&format=line", MIXED).body());
            browser.awaitText("#verdict", "One solution");
            cluster.forget(solver);
        }
    }

    @Test
    void aProxysOwnRefusalsAreToldInWords() throws Exception {
        Path large = Files.writeString(folder.resolve("large.txt"), MIXED.repeat(25));
        try (Nginx nginx = new Nginx(SharedStandalone.SERVER.port(), "client_max_body_size 1m;");
                Nginx alone = new Nginx(TestCluster.freePort())) {
            assertThat(nginx.commands()
                            .run("solve", "--server=" + nginx.url(), large.toString())
                            .errors())
                    .contains("413", "client_max_body_size");
            assertThat(alone.commands()
                            .run("solve", "--server=" + alone.url(), Samples.PUZZLE)
                            .errors())
                    .contains("cannot reach the gateway (502)");
            browser().open(nginx.url() + "/#jobs");
            browser.awaitText("#backlog", "Grader");
            browser.find("#upload").sendKeys(large.toString());
            browser.awaitText("#upload-problem", "client_max_body_size");
        }
    }

    @ParameterizedTest
    @CsvSource({"502, cannot reach the gateway", "504, gave up waiting"})
    void thePageTellsOfAProxyThatGetsNoAnswer(int status, String words) throws Exception {
        try (Nginx nginx =
                new Nginx(SharedStandalone.SERVER.port(), "if ($request_method = POST) { return " + status + "; }")) {
            browser().open(nginx.url() + "/#solve?puzzle=" + Samples.PUZZLE);
            browser.awaitText("#page-problem", words);
        }
    }

    private static HttpResponse<String> send(Nginx nginx, HttpRequest.Builder request) throws Exception {
        return nginx.client().send(request.build(), BodyHandlers.ofString());
    }

    private static InputStream open(Nginx nginx, HttpRequest.Builder request) throws Exception {
        HttpResponse<InputStream> reply = nginx.client().send(request.build(), BodyHandlers.ofInputStream());
        assertThat(reply.statusCode()).isEqualTo(200);
        return reply.body();
    }

    /** Returns once the reply has begun, and reads on. */
    private static Future<byte[]> begin(Nginx nginx, HttpRequest.Builder request) throws Exception {
        FutureTask<byte[]> body =
                new FutureTask<>(open(nginx, request.header("Authorization", "Bearer " + KEY))::readAllBytes);
        Thread.ofVirtual().start(body);
        return body;
    }

    private static HttpRequest.Builder gzip(HttpRequest.Builder request) {
        return request.header("Accept-Encoding", "gzip");
    }

    private static byte[] gunzip(Future<byte[]> body) throws Exception {
        return new GZIPInputStream(new ByteArrayInputStream(body.get())).readAllBytes();
    }
}
