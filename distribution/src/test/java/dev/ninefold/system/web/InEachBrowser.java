package dev.ninefold.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.system.SharedStandalone;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** What the tests of the web page share. Each starts as a new visitor, and fails on any complaint of the console. */
@ParameterizedClass(name = "{0}")
@EnumSource(BrowserKind.class)
abstract class InEachBrowser {
    static final String MARKUP = "<img src=x onerror=alert(1)><b>&amp;";

    /** Its explanation has a chain. */
    static final String HARD = "..2.1.4.9...4...3.....7...1..7.81..2.4.....5.9..24.6..1...5.....8...3...7.9.2.5..";

    final HttpApiClient client = SharedStandalone.SERVER.client();

    @Parameter
    BrowserKind kind;

    Browser browser;

    @BeforeEach
    void startBrowser() throws Exception {
        browser = Browser.of(kind);
    }

    @AfterEach
    void hasNoComplaint() {
        if (browser != null) {
            browser.reset();
            assertThat(browser.complaints()).isEmpty();
        }
    }

    /** Chromium reports each failed request. */
    void excuse(String pattern) {
        assertThat(browser.complaints()).allMatch(message -> message.matches("(?s).*(" + pattern + ").*"));
    }

    String address(String place) {
        return client.url() + "/#" + place;
    }

    void open(String place) {
        browser.open(address(place));
    }

    /** Opens the solve view, and waits for its board. */
    void openBoard(String query) {
        open("solve?" + query);
        browser.find("#solve.ready");
    }

    void read(String text) throws Exception {
        browser.run("document.querySelector('#paste').value = arguments[0]", text);
        browser.click("#read");
    }

    /** The test's browser has no clipboard to share. */
    void paste(String text) {
        browser.run("""
                const event = new Event('paste', {bubbles: true});
                event.clipboardData = {getData: () => arguments[0]};
                document.activeElement.dispatchEvent(event);""", text);
    }

    void drag(int... cells) {
        browser.drag(IntStream.of(cells).mapToObj(cell -> "#cell-" + cell).toList());
    }

    /** What each cell says to a screen reader, without its name: "given 5", "marks 1 2", "empty". */
    List<String> cells() {
        return browser.script("e => e.ariaLabel.split(': ')[1]", "#board .square");
    }

    /** The digits on the board, with full stops for the other cells. */
    String grid() {
        return cells().stream()
                .map(words -> words.matches("(empty|marks).*") ? "." : words.split("[ ,]", -1)[1])
                .collect(Collectors.joining());
    }

    void awaitGrid(String expected) throws Exception {
        assertThat(browser.await(this::grid, expected::equals))
                .as("beside the problems %s", browser.texts(".problem:not(:empty)"))
                .isEqualTo(expected);
    }

    JsonNode ask(String route, String body) throws Exception {
        return HttpApiClient.json(client.post("/v1/" + route, body));
    }

    void assertNoMarkup() {
        assertThat(browser.texts("main img")).isEmpty();
    }
}
