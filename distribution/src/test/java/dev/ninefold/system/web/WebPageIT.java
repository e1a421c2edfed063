package dev.ninefold.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.testing.Samples;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** The solve view's verdicts and explanations, and what holds for the whole page. */
class WebPageIT extends InEachBrowser {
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
        assertThat(grid()).isEqualTo(Samples.PUZZLE);
        assertNoMarkup();
    }

    @Test
    void marksWhatIsWrongWithATypedPuzzle() throws Exception {
        open("solve");
        browser.find("#rating");
        browser.choose("#solve-size", "2x2");
        browser.awaitText("#verdict", "An empty grid");
        browser.click("#cell-0");
        browser.press("22.4.4.221434321", Keys.ENTER);
        browser.awaitText("#verdict", "has more than one 2");
        assertThat(browser.texts("#board .digit.clash")).containsExactly("2", "2", "2");
        assertThat(browser.texts("#board-legend li")).containsExactly("Breaks a rule");

        browser.press(Keys.HOME, Keys.DELETE, Keys.ENTER);
        browser.awaitText("#verdict", "More than one solution");
        assertThat(browser.texts("#board .tint.open")).hasSize(4);
        browser.click("#mend");
        browser.awaitText("#verdict", "Very easy");

        read(Samples.PUZZLE.substring(1));
        browser.awaitText("#solve-problem", "80 cells");
    }

    @Test
    void theSolutionShownHasTheGivenThatTheWordsAdvise() throws Exception {
        int differing = 0;
        for (int cell = 0; differing < 2; cell++) {
            String puzzle = Samples.PUZZLE.substring(0, cell) + "." + Samples.PUZZLE.substring(cell + 1);
            JsonNode added = ask("check", puzzle).at("/additions/0");
            if (added.isMissingNode()) {
                continue;
            }
            String name = added.path("cell").asText();
            int place = (name.charAt(1) - '1') * 9 + name.charAt(3) - '1';
            char digit = added.path("digit").asText().charAt(0);
            if (ask("solve", puzzle).path("solution").asText().charAt(place) != digit) {
                differing++;
                openBoard("puzzle=" + puzzle);
                browser.awaitText("#verdict", name + "=" + digit);
                browser.click("#reveal");
                browser.awaitText("#reveal", "Hide");
                assertThat(cells().get(place)).startsWith("added " + digit);
                assertThat(ask("solve", grid()).path("status").asText()).isEqualTo("unique");
            }
        }
    }

    @Test
    void aTypoIsAmongTheSuspectsAndNoneOfThemIsRed() throws Exception {
        String typo = Samples.PUZZLE.substring(0, 11) + "1" + Samples.PUZZLE.substring(12);
        JsonNode suspects = ask("check", typo).path("suspects");
        assertThat(suspects).hasSizeGreaterThan(1);
        openBoard("puzzle=" + typo);
        browser.awaitText("#verdict", "any one of these");
        assertThat(cells().get(11)).isEqualTo("given 1, suspect");
        assertThat(browser.texts("#board .tint:is(.suspect, .likeliest)")).hasSameSizeAs(suspects);
        assertThat(browser.texts("#board :is(.wrong, .clash)")).isEmpty();
        assertThat(browser.texts("#board-legend li")).containsExactly("Likeliest slip", "May be the slip");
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
        assertThat(grid())
                .isEqualTo(HttpApiClient.json(client.post("/v1/solve", HARD))
                        .path("solution")
                        .asText());
    }

    @Test
    void messagesNameTheFieldsOfThePageAndNoFlag() throws Exception {
        openBoard("puzzle=" + Samples.PUZZLE);
        read("0".repeat(17) + "123456789ABCDEF" + ".".repeat(224));
        browser.awaitText("#solve-problem", "“Symbols”");
        open("generate");
        browser.click("#order details:last-child summary");
        browser.type("#order [name=rating]", "11.0..");
        browser.press(Keys.ENTER);
        browser.awaitText("#generate-problem", "give “Steps allowed”");
        excuse("status of 400");
    }

    @Test
    void thePolicyBindsThePageAndNotSwaggerUi() throws Exception {
        open("jobs");
        browser.run("document.body.setAttribute('style', 'color: red')");
        assertThat(browser.script("e => getComputedStyle(e).color", "body")).doesNotContain("rgb(255, 0, 0)");
        excuse("Content Security Policy");
        assertThat(client.get("/q/swagger-ui/").headers().allValues("Content-Security-Policy"))
                .isEmpty();
    }
}
