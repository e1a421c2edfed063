package dev.ninefold.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.benchmarks.harness.ServerProcess;
import dev.ninefold.benchmarks.harness.TestCluster;
import dev.ninefold.system.ApiFixtures;
import dev.ninefold.system.SharedStandalone;
import dev.ninefold.system.UnpackedArchive;
import dev.ninefold.testing.Samples;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The generate and jobs views. */
class JobPagesIT extends InEachBrowser {
    @TempDir
    Path folder;

    private String download(String format, String fileName) throws Exception {
        browser.find("#download:not([hidden])");
        browser.choose("#download-format", format);
        return new String(browser.download("#save", fileName), StandardCharsets.ISO_8859_1);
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

        assertThat(download("pdf", "ninefold-7.pdf")).startsWith("%PDF-");
        assertThat(download("line", "ninefold-7.txt")).isEqualTo(lines);
        assertThat(download("csv", "ninefold-7.csv")).contains("solution").hasLineCount(4);
    }

    @Test
    void anOrderAndItsBookOutliveAReloadAndAreTheSameInJobs() throws Exception {
        open("generate");
        browser.click("#order summary");
        browser.click("#order-rules [value=killer]");
        browser.choose("#order-size", "2x3");
        browser.type("#order-count", "2");
        browser.press(Keys.ENTER);
        browser.awaitText("#previews", "No. 2");
        assertThat(browser.texts("#previews .rule-marks text")).isNotEmpty();
        browser.click("#book-front summary");
        browser.click("#book [name=front-matter]");
        browser.type("#book-title", "Cages");
        browser.type("#book-paper", "6x9");
        String preface = "word ".repeat(2000);
        browser.run("document.querySelector('[name=preface]').value = arguments[0]", preface);
        browser.click("#book [name=large-print]");
        String id = browser.url().replaceFirst(".*id=", "");
        String seed = client.job(id).at("/options/seed").asText();
        String book = client.get("/v1/jobs/" + id + "/results?format=html&solutions=true&front-matter=true"
                        + "&large-print=true&title=Cages&paper=6x9&preface=" + preface.replace(' ', '+'))
                .body();

        browser.reload();
        browser.awaitText("#batch", "seed " + seed);
        browser.awaitText("#previews", "No. 2");
        assertThat(browser.value("#order-rules [value=killer]")).isEqualTo("true");
        assertThat(browser.value("#order-size")).isEqualTo("2x3");
        browser.find("#batch-download #download");
        assertThat(browser.value("#book-title")).isEqualTo("Cages");

        browser.openInNewTab(address("jobs?id=" + id));
        browser.awaitText("#job-order", "Seed" + seed);
        browser.find("#job #download");
        browser.choose("#download-format", "html");
        assertThat(browser.download("#save", "ninefold-" + seed + ".html"))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo(book)
                .contains("Solutions");
    }

    @Test
    void anOrderFromElsewhereFillsTheForm() throws Exception {
        open("jobs?id=" + client.submit("/v1/generate?variant=x,thermo&size=6&count=2&seed=11", ""));
        browser.find("#job #download");
        assertThat(browser.value("#book [name=solutions]")).isEqualTo("true");
        browser.click("#job-order a");
        browser.awaitText("#previews", "No. 2");
        assertThat(Stream.of("variant", "size", "count", "seed").map(name -> browser.value("#order-" + name)))
                .containsExactly("x", "2x3", "2", "11");
        assertThat(browser.script("e => e.value", "#order-rules :checked")).containsExactly("thermo");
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
        browser.awaitText("#batch", "Made 576 of 5,000 puzzles");
        browser.awaitText("#previews", "No. 12");
        assertThat(browser.texts("#batch").getFirst())
                .contains("“Level” or “Symmetry”")
                .doesNotContain("--");
        assertThat(download("line", "ninefold-1.txt")).hasLineCount(576);

        open("jobs");
        browser.awaitText("#job-list", "576 of 5,000 puzzles");
        // The gateway breaks off the previews' stream, if the page is still reading it when the job falls short.
        excuse("ERR_INCOMPLETE_CHUNKED_ENCODING");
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
        assertThat(download("csv", "ninefold-grade.csv"))
                .isEqualTo(client.post("/v1/grade?format=csv", text).body());
    }

    @Test
    void anEmptyFileIsNamedAndTheOthersBecomeJobsThatKeepTheirNames() throws Exception {
        List<String> names = Stream.of("one", "two", "three", "four")
                .map(name -> name + kind + ".txt")
                .toList();
        List<String> files = new ArrayList<>();
        for (String name : names) {
            files.add(Files.writeString(folder.resolve(name), files.size() == 1 ? "" : Samples.PUZZLE)
                    .toString());
        }
        open("jobs");
        browser.awaitText("#backlog", "Grader");
        browser.find("#upload").sendKeys(String.join("\n", files));
        browser.awaitText("#job-card", names.getLast());
        assertThat(browser.texts("#upload-problem li"))
                .singleElement()
                .asString()
                .startsWith(names.get(1) + ": ");
        excuse("status of 422");

        browser.openInNewTab(address("jobs"));
        browser.awaitText("#job-list", names.getLast());
        assertThat(browser.texts("#job-list strong"))
                .startsWith("Grade " + names.get(3), "Grade " + names.get(2), "Grade " + names.get(0));
    }

    @Test
    void listsEveryDamagedLineWithItsReason() throws Exception {
        String good = (Samples.PUZZLE + "\n").repeat(10);
        open("jobs?id="
                + client.submit("/v1/solve", good + Samples.PUZZLE.substring(1) + "\n" + good + Samples.CLASHING));
        browser.awaitTexts(
                "#failures .fault", "Line 11: 80 cells, expected 81.", "Line 22: row 1 has more than one 4.");
    }

    @Test
    void asksForAKeyAndFollowsAJobAcrossARestartOfTheGateway() throws Exception {
        try (TestCluster cluster = UnpackedArchive.newCluster("web page in " + kind)
                .set("NINEFOLD_API_KEYS", "sesame")
                // It must not add partitions to the topics that the other tests are using.
                .set("NINEFOLD_TOPICS_ALIGN", "false")) {
            cluster.useKafka(SharedStandalone.CLUSTER.kafka());
            ServerProcess gateway = cluster.service("gateway").awaitReady();
            HttpApiClient keyed = gateway.client().with("Authorization", "Bearer sesame");
            String id = keyed.submit(ApiFixtures.ENDLESS_ROUTE, ApiFixtures.ENDLESS);
            try {
                browser.open(gateway.url() + "/#jobs?id=" + id);
                browser.find("#key-dialog[open]");
                browser.press("barley", Keys.ENTER);
                browser.awaitText("#key-problem", "does not know that key");
                browser.press("sesame", Keys.ENTER);
                browser.awaitText("#job-card", "Running");

                gateway.kill();
                browser.awaitText("#job-card", "Reconnecting");
                gateway.restart();
                browser.awaitText("#job-card", "Running");
                browser.click("#job-card .cancel");
                browser.awaitText("#job-card", "Cancelled");
                assertThat(keyed.job(id).path("state").asText()).isEqualTo("cancelled");
            } finally {
                keyed.call("DELETE", "/v1/jobs/" + id);
            }
            browser.reset();
            excuse("status of (401|503)|ERR_CONNECTION|ERR_INCOMPLETE|ERR_EMPTY");
        }
    }

    @Test
    void eachJobKeepsItsOrderAndAnUnsentOneOutlivesBack() throws Exception {
        open("generate");
        browser.choose("#order-size", "2x2");
        browser.choose("#order-variant", "x");
        for (String count : List.of("1", "2")) {
            browser.type("#order-count", count);
            browser.press(Keys.ENTER);
            browser.awaitText("#previews", "No. " + count);
        }
        browser.type("#order-count", "7");
        browser.back();
        assertThat(browser.await(() -> browser.value("#order-count"), "1"::equals))
                .isEqualTo("1");
        browser.run("history.forward()");
        assertThat(browser.await(() -> browser.value("#order-count"), "7"::equals))
                .isEqualTo("7");
        assertThat(browser.value("#order-size")).isEqualTo("2x2");
    }
}
