package dev.ninefold.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.testing.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The solve view on a phone's screen. */
class SmallScreenIT extends InEachBrowser {
    private static final int WIDTH = 390;
    private static final int HEIGHT = 720;

    private void openOnAPhone(String query) throws Exception {
        openOnAScreen(query, WIDTH, HEIGHT);
    }

    private void openOnAScreen(String query, int width, int height) throws Exception {
        String size = width + "x" + height;
        open("solve");
        browser.openInWindow(address("solve?" + query), width, height);
        browser.find("#solve.ready");
        assertThat(browser.await(() -> browser.run("return innerWidth + 'x' + innerHeight"), size::equals))
                .isEqualTo(size);
    }

    /** Those of the parts that are not wholly inside a frame, or inside the window if that is null. */
    private List<String> outside(String parts, String frame) {
        String bounds = frame == null
                ? "new DOMRect(0, 0, innerWidth, innerHeight)"
                : "document.querySelector('" + frame + "').getBoundingClientRect()";
        List<String> found = browser.script("""
                e => {
                    const [a, b] = [e.getBoundingClientRect(), %s];
                    const inside = a.left >= b.left - 1 && a.right <= b.right + 1 && a.top >= b.top - 1 && a.bottom <= b.bottom + 1;
                    return inside ? '' : e.id + e.textContent + JSON.stringify(a);
                }""".formatted(bounds), parts);
        assertThat(found).as(parts).isNotEmpty();
        return found.stream().filter(each -> !each.isEmpty()).toList();
    }

    @Test
    void theBoardAndItsWordsShareOneScreen() throws Exception {
        openOnAPhone("mode=explain&puzzle=" + HARD);
        browser.click("#step-hardest");
        assertThat(outside("#board, #step-on, #step", null)).isEmpty();
        browser.click("#mode-play");
        browser.click("#hint-next");
        browser.awaitText("#hint-next", "Show how");
        browser.press(Keys.ENTER, Keys.ENTER);
        assertThat(outside("#board, #keypad, .moves button, #hint", null)).isEmpty();

        browser.open(address("solve?mode=play&puzzle=" + Samples.PUZZLE + "&entries=" + Samples.SOLUTION));
        browser.awaitText("#hint", "Solved");
        assertThat(outside("#board, #hint", null)).isEmpty();
        assertThat(browser.number("document.documentElement.scrollWidth")).isLessThanOrEqualTo(WIDTH);
    }

    @Test
    void aPhoneOnItsSideHasTheHintBesideTheBoard() throws Exception {
        openOnAScreen("mode=play&puzzle=" + HARD, HEIGHT, WIDTH);
        browser.click("#hint-next");
        browser.awaitText("#hint-next", "Show how");
        browser.run("document.querySelector('.board-panel').scrollIntoView()");
        assertThat(outside("#board, #keypad, .moves button, #hint", null)).isEmpty();
    }

    @Test
    void aLargeBoardZoomsToItsMarksKeepsItsLabelsAndScrollsToAHint() throws Exception {
        String solution =
                ask("generate?size=16&level=easy&seed=3", "").path("solution").asText();
        // Each blank is a box's last, so that a hint names a box far from the first cell.
        openOnAPhone("mode=play&puzzle=" + solution.substring(0, 255) + ".");
        browser.click("#fill-marks");
        assertThat(browser.number("document.querySelector('.mark').getAttribute('font-size')"
                        + " * document.querySelector('#board svg').getScreenCTM().a"))
                .isGreaterThan(10);
        assertThat(outside("#cell-255", "#board")).isNotEmpty();

        browser.click("#hint-next");
        browser.awaitText("#hint", "box 16");
        browser.awaitTexts("#board .house-name text", "box 16");
        assertThat(outside("#cell-255", "#board")).isEmpty();
        assertThat(browser.await(() -> outside("#board .numbers text:last-child", "#board"), List::isEmpty))
                .isEmpty();
        assertThat(outside("#board, #keypad, #hint", null)).isEmpty();
    }

    @Test
    void noArrowOrLineOfAProofIsClipped() throws Exception {
        String extreme = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
        JsonNode steps = ask("explain", extreme).path("steps");
        openOnAPhone("mode=explain&puzzle=" + extreme);
        browser.awaitText("#step-number", "Step 1 of");
        int proofs = 0;
        for (int i = 0; i < steps.size() && proofs < 5; i++) {
            JsonNode step = steps.get(i);
            if (step.has("proof") && step.path("links").valueStream().anyMatch(SmallScreenIT::runsDownAnEdge)) {
                proofs++;
                browser.run("document.querySelectorAll('#steps button')[arguments[0]].click()", i);
                assertThat(outside("#board .link path", "#board svg"))
                        .as("step %d", i + 1)
                        .isEmpty();
                assertThat(browser.script(
                                "e => (e.parentElement.open = true) && e.scrollWidth - e.clientWidth", "#step .proof"))
                        .containsExactly("0");
            }
        }
        assertThat(proofs).isPositive();
    }

    private static boolean runsDownAnEdge(JsonNode link) {
        return (link.at("/from/cell").asText() + link.at("/to/cell").asText()).matches("r.c([19])r.c\\1");
    }
}
