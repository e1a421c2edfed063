package dev.ninefold.system.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.testing.Samples;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The web page in headless Chromium. Any complaint on its console fails a test. */
class WebPageIT {
    private static final String MARKUP = "<img src=x onerror=alert(1)><b>&amp;";

    /** Its explanation has a chain. */
    private static final String HARD =
            "..2.1.4.9...4...3.....7...1..7.81..2.4.....5.9..24.6..1...5.....8...3...7.9.2.5..";

    @TempDir
    static Path folder;

    private static Browser browser;

    private final HttpApiClient client = SharedStandalone.SERVER.client();

    /** Not before all, where a machine with no browser would not count the tests as skipped. */
    @BeforeEach
    void startBrowser() throws Exception {
        if (browser == null) {
            browser = new Browser(folder);
        }
    }

    @AfterEach
    void hasNoComplaint() {
        if (browser != null) {
            assertThat(browser.complaints()).isEmpty();
        }
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    private void open(String place) {
        browser.open(client.url() + "/#" + place);
    }

    private static String digits() {
        return String.join("", browser.texts("#board .digit"));
    }

    private static void read(String text) throws Exception {
        browser.type("#paste", text);
        browser.click("#read");
    }

    private static void assertNoMarkup() {
        assertThat(browser.texts("main img")).isEmpty();
    }

    @Test
    void solvesAndRatesPastedTextAndItsLinkReproducesIt() throws Exception {
        JsonNode grade = HttpApiClient.json(client.post("/v1/grade", Samples.PUZZLE));
        open("solve");
        browser.find("#rating");
        read("{\"label\":\"" + MARKUP + "\",\"puzzle\":\"" + Samples.PUZZLE + "\"}");
        browser.awaitText("#puzzle-name", MARKUP);
        browser.awaitText("#rating", grade.path("rating").asText());
        browser.click("#reveal");
        browser.awaitText("#board .digit", Samples.SOLUTION);

        browser.open(browser.url());
        browser.awaitText("#puzzle-name", MARKUP);
        assertThat(digits()).isEqualTo(Samples.PUZZLE.replace(".", ""));
        assertNoMarkup();
    }

    @Test
    void marksWhatIsWrongWithATypedPuzzle() throws Exception {
        open("solve");
        browser.find("#rating");
        browser.choose("#solve-size", "2x2");
        browser.click("#empty");
        browser.awaitText("#verdict", "An empty grid");
        browser.click("#cell-0");
        browser.press("22.4.4.221434321", Keys.ENTER);
        browser.awaitText("#verdict", "has more than one 2");
        assertThat(browser.texts("#board .digit.wrong")).containsExactly("2", "2", "2");

        browser.press(Keys.HOME, Keys.DELETE, Keys.ENTER);
        browser.awaitText("#verdict", "More than one solution");
        assertThat(browser.texts("#board .tint.open")).hasSize(4);
        browser.click("#mend");
        browser.awaitText("#verdict", "Very easy");

        read(Samples.PUZZLE.substring(1));
        browser.awaitText("#solve-problem", "80 cells");
    }

    @Test
    void refusesByNameTheRulesThatTheBoardCannotShow() throws Exception {
        String empty = ".".repeat(16);
        open("solve?puzzle=" + empty + "&rules=thermo::r1c1,r1c2");
        browser.awaitText("#solve-problem", "cannot show the rule thermo");
        read(empty + " variant=anti-knight");
        browser.awaitText("#solve-problem", "cannot show the rule anti-knight");
        read("{\"size\":4,\"rules\":[{\"rule\":\"cage\",\"cells\":[\"r1c1\",\"r1c2\"],\"value\":3}]}");
        browser.awaitText("#solve-problem", "cannot show the rule cage");
        read(client.post("/v1/render?format=link", empty + " rules=renban::r1c1,r1c2")
                .body()
                .strip());
        browser.awaitText("#solve-problem", "cannot show the rule renban");
        assertThat(browser.texts("#solve-variant option")).contains("Disjoint").doesNotContain("Anti knight");
    }

    @Test
    void drawsAChainAndWalksToTheSolution() throws Exception {
        JsonNode steps = HttpApiClient.json(client.post("/v1/explain", HARD)).path("steps");
        int chain = 0;
        while (steps.get(chain).path("links").isEmpty()) {
            chain++;
        }
        open("solve?mode=explain&puzzle=" + HARD + "&step=" + chain);
        browser.click("#step-on");
        JsonNode step = steps.get(chain);
        browser.awaitText("#step", step.path("text").asText());
        assertThat(browser.texts("#board .link")).hasSameSizeAs(step.path("links"));
        assertThat(browser.texts("#board .mark.removed"))
                .containsExactlyInAnyOrderElementsOf(step.path("eliminations").findValuesAsText("digit"));

        browser.press(Keys.END);
        browser.awaitText("#step", "Solved");
        assertThat(digits())
                .isEqualTo(HttpApiClient.json(client.post("/v1/solve", HARD))
                        .path("solution")
                        .asText());
    }

    @Test
    void playsByKeyboardWithMarksAndGradedHints() throws Exception {
        JsonNode step =
                HttpApiClient.json(client.post("/v1/hint", Samples.PUZZLE)).at("/steps/0");
        char right = Samples.SOLUTION.charAt(0);
        open("solve?mode=play&puzzle=" + Samples.PUZZLE);
        browser.click("#cell-0");
        browser.press(Keys.SPACE, "19", Keys.SPACE);
        assertThat(browser.texts("#board .mark")).containsExactly("1", "9");

        browser.press(right == '6' ? "5" : "6", Keys.ENTER);
        browser.awaitText("#hint", "A mistake");
        browser.press(Keys.ENTER, Keys.ENTER, Keys.ENTER);
        browser.awaitText("#hint", step.at("/stages/where").asText());
        browser.press(Keys.ENTER);
        browser.awaitText("#hint", step.at("/stages/how").asText());
        assertThat(browser.texts("#board .placed, #board .entry")).isEmpty();
        browser.press(Keys.ENTER);
        browser.awaitText("#hint", step.path("text").asText());
        browser.press(Keys.ENTER);
        assertThat(browser.texts("#board .entry"))
                .containsExactly(step.at("/placements/0/digit").asText());
    }

    @Test
    void generatesPreviewsAndDownloads() throws Exception {
        String lines = client.post("/v1/generate?variant=x&level=easy&symmetry=mirror&count=3&seed=7&format=line", "")
                .body();
        open("generate");
        browser.choose("#order-variant", "x");
        browser.choose("#order-level", "easy");
        browser.choose("#order-symmetry", "mirror");
        browser.type("#order-count", "3");
        browser.type("#order-seed", "7");
        browser.press(Keys.ENTER);
        browser.awaitText("#previews", "No. 3");
        assertThat(String.join("", browser.texts("#previews .digit"))).isEqualTo(lines.replaceAll("\\D", ""));
        assertThat(browser.texts("#previews .shade-light")).hasSize(3 * 17);

        assertThat(browser.download("#save-line", "ninefold-7.txt"))
                .asString(UTF_8)
                .isEqualTo(lines);
        assertThat(browser.download("#save-csv", "ninefold-7.csv"))
                .asString(UTF_8)
                .contains("solution")
                .hasLineCount(4);
        assertThat(browser.download("#save-pdf", "ninefold-7.pdf"))
                .asString(ISO_8859_1)
                .startsWith("%PDF-");
    }

    @Test
    void anOrderThatRunsOutShowsWhyAndOffersWhatWasMade() throws Exception {
        open("generate");
        browser.choose("#order-size", "2x2");
        browser.choose("#order-level", "very-easy");
        browser.choose("#order-symmetry", "dihedral");
        browser.type("#order-count", "5000");
        browser.type("#order-seed", "1");
        browser.press(Keys.ENTER);
        browser.awaitText("#batch", "Made 576 of 5,000 puzzles: the supply has run out");
        browser.awaitText("#previews", "No. 12");
        assertThat(browser.download("#save-line", "ninefold-1.txt"))
                .asString(UTF_8)
                .hasLineCount(576);

        open("jobs");
        browser.awaitText("#job-list", "576 of 5,000 puzzles");
        // The gateway breaks off the previews' stream, if the page is still reading it when the job falls short.
        assertThat(browser.complaints()).allMatch(message -> message.contains("ERR_INCOMPLETE_CHUNKED_ENCODING"));
    }

    @Test
    void gradesADroppedFileAndChartsIt() throws Exception {
        String text = "label,puzzle\n" + MARKUP + "," + HARD + "\nsecond," + Samples.PUZZLE + "\nthird,"
                + Samples.CLASHING + "\n";
        Path file = Files.writeString(folder.resolve(MARKUP + ".csv"), text);
        open("jobs");
        browser.awaitText("#backlog", "Grader");
        browser.find("#upload").sendKeys(file.toString());
        browser.awaitText("#job-card", MARKUP + ".csv");
        browser.awaitText("#technique-chart", "Hidden single");
        assertThat(browser.texts("#rating-chart .columns i")).hasSize(2);
        assertThat(browser.texts("#first-results bdi")).containsExactly(MARKUP, "second", "third");
        browser.awaitText("#job-list", MARKUP);
        assertNoMarkup();
        assertThat(browser.download("#job-download", "ninefold-grade.csv"))
                .asString(UTF_8)
                .isEqualTo(client.post("/v1/grade?format=csv", text).body());
    }

    @Test
    void cancelsARunningJob() throws Exception {
        String id = client.submit("/v1/generate?rating=10.5..&count=3&max-steps=1000000000000", "");
        open("jobs?id=" + id);
        browser.awaitText("#job-card", "0 of 3");
        browser.click("#job-card .cancel");
        browser.awaitText("#job-card", "Cancelled");
        assertThat(client.job(id).path("state").asText()).isEqualTo("cancelled");
    }

    @Test
    void asksForAKeyWhenTheGatewayWantsOne() throws Exception {
        try (TestCluster cluster = UnpackedArchive.newCluster("web page").set("NINEFOLD_API_KEYS", "sesame")) {
            // It must not add partitions to the topics that the other tests are using.
            cluster.set("NINEFOLD_TOPICS_ALIGN", "false");
            cluster.useKafka(SharedStandalone.CLUSTER.kafka());
            ServerProcess gateway = cluster.service("gateway").awaitReady();
            browser.open(gateway.url());
            browser.find("#key-dialog[open]");
            browser.press("barley", Keys.ENTER);
            browser.awaitText("#key-problem", "does not know that key");
            browser.press("sesame", Keys.ENTER);
            browser.find("#rating");
            assertThat(browser.complaints()).hasSize(2).allMatch(message -> message.contains("status of 401"));
        }
    }

    @Test
    void thePolicyBindsThePageAndNotSwaggerUi() throws Exception {
        open("jobs");
        browser.script("e => e.setAttribute('style', 'color: red')", "body");
        assertThat(browser.complaints()).singleElement().asString().contains("Content Security Policy");
        assertThat(client.get("/q/swagger-ui/").headers().allValues("Content-Security-Policy"))
                .isEqualTo(List.of());
    }
}
