package dev.ninefold.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.testing.Samples;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Playing on the web page: marks, hints and the keyboard. */
class PlayPageIT extends InEachBrowser {
    @Test
    void playsByKeyboardWithMarksAndGradedHints() throws Exception {
        JsonNode step =
                HttpApiClient.json(client.post("/v1/hint", Samples.PUZZLE)).at("/steps/0");
        char right = Samples.SOLUTION.charAt(0);
        openBoard("mode=play&puzzle=" + Samples.PUZZLE);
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
    void aFewMarksAreNotesThatNeitherGiveTheAnswerAwayNorAreAMistake() throws Exception {
        String where = ask("hint", Samples.PUZZLE).at("/steps/0/stages/where").asText();
        openBoard("mode=play&puzzle=" + Samples.PUZZLE);
        browser.click("#cell-0");
        browser.press(Keys.SPACE, "5", Keys.ARROW_RIGHT, "69", Keys.ENTER);
        browser.awaitText("#hint", where);
        assertThat(cells().subList(0, 2)).containsExactly("marks 5", "marks 6 9");
    }

    @Test
    void eliminationsOutlastFillInMarksAndAWrongOneIsAMistake() throws Exception {
        openBoard("mode=play&puzzle=" + Samples.PUZZLE);
        browser.click("#fill-marks");
        assertThat(cells().getFirst()).isEqualTo("marks 1 5 6 9");
        browser.click("#cell-0");
        browser.press(Keys.SPACE, "15");
        browser.reload();
        browser.click("#fill-marks");
        assertThat(cells().getFirst()).isEqualTo("marks 6 9");
        browser.press(Keys.ENTER);
        browser.awaitText("#hint", "A mistake");
        browser.press(Keys.ENTER, Keys.ENTER);
        assertThat(cells().getFirst()).isEqualTo("marks 5 6 9");
    }

    @Test
    void hintsAloneFinishAKillerWithoutRepeatingAnElimination() throws Exception {
        JsonNode killer = ask("generate?variant=killer&size=4&seed=2", "");
        openBoard("puzzle=" + Samples.PUZZLE);
        read(killer.toString());
        browser.awaitText("#rule-key", "Cage");
        browser.click("#mode-play");
        for (int moves = 0; grid().contains("."); moves++) {
            assertThat(moves).isLessThan(4 * 16);
            browser.press(Keys.ENTER);
            browser.awaitText("#hint-next", "Show how");
            browser.press(Keys.ENTER, Keys.ENTER, Keys.ENTER);
        }
        browser.awaitText("#hint", "Solved");
        assertThat(grid()).isEqualTo(killer.path("solution").asText());
    }

    @Test
    void anyOfSeveralSolutionsIsSolvedAlsoAfterAReload() throws Exception {
        openBoard("mode=play&puzzle=.2.4.4.221434321");
        browser.click("#cell-0");
        browser.press("3", Keys.RIGHT, Keys.RIGHT, "1", Keys.DOWN, "3", Keys.LEFT, Keys.LEFT, "1");
        browser.awaitText("#hint", "Solved");
        browser.reload();
        browser.awaitText("#hint", "Solved");
    }

    @Test
    void aFullGridThatBreaksARuleIsNotSolved() throws Exception {
        openBoard("mode=play&puzzle=.2.4.4.221434321&entries=3.1.1.3.........&rules=thermo::r1c1,r1c2");
        browser.awaitText("#hint", "Mistakes");
    }

    @Test
    void theKeyboardWorksAfterAClickOnAnyButton() throws Exception {
        openBoard("mode=play&puzzle=" + Samples.PUZZLE);
        browser.click("#cell-0");
        browser.click("#pencil");
        browser.press("19");
        browser.click("#undo");
        browser.press("6", Keys.SPACE);
        assertThat(cells().getFirst()).isEqualTo("marks 1 6");
        browser.click("#hint-next");
        browser.press(Keys.RIGHT, "1");
        assertThat(cells().get(1)).isEqualTo("entry 1");
    }

    @Test
    void theTopRowWritesDigitsOnAFrenchKeyboardAndShiftPencilsOnAnAmericanOne() throws Exception {
        String press = "document.activeElement.dispatchEvent(new KeyboardEvent('keydown',"
                + " {key: arguments[0], code: arguments[1], shiftKey: arguments[2], bubbles: true}))";
        openBoard("mode=play&puzzle=" + Samples.PUZZLE);
        browser.click("#cell-0");
        browser.run(press, "5", "Digit5", true);
        browser.press(Keys.RIGHT);
        browser.run(press, "-", "Digit6", false);
        browser.press(Keys.RIGHT, Keys.RIGHT);
        browser.run(press, "*", "Digit8", true);
        assertThat(cells()).startsWith("entry 5", "entry 6", "given 4", "marks 8");
    }

    @Test
    void aWrongEliminationThatCameWithThePuzzleCanBePutRight() throws Exception {
        openBoard("mode=play&allowed=169&puzzle=" + Samples.PUZZLE);
        browser.click("#hint-next");
        browser.awaitText("#hint", "A mistake");
        browser.press(Keys.ENTER, Keys.ENTER, Keys.ENTER);
        browser.awaitText("#hint-next", "Show how");
        assertThat(cells().getFirst()).isEqualTo("marks 1 5 6 9");
    }
}
