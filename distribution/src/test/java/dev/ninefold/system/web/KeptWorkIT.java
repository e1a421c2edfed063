package dev.ninefold.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.testing.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Nothing that a person does on the board is lost. */
class KeptWorkIT extends InEachBrowser {
    private static final String GAME = "51" + Samples.PUZZLE.substring(2);

    private void playTwoMoves() throws Exception {
        openBoard("mode=play&puzzle=" + Samples.PUZZLE);
        browser.click("#cell-0");
        browser.press("5", Keys.ARROW_RIGHT, "1");
        awaitGrid(GAME);
    }

    @Test
    void aGameAndItsUndoOutliveTheTab() throws Exception {
        playTwoMoves();
        browser.openInNewTab(client.url());
        awaitGrid(GAME);
        browser.click("#undo");
        awaitGrid("5" + Samples.PUZZLE.substring(1));
        browser.reload();
        browser.click("#redo");
        awaitGrid(GAME);
    }

    @Test
    void aReloadThatOvertakesTheAddressKeepsTheLastMoves() throws Exception {
        playTwoMoves();
        browser.await(browser::url, url -> url.contains("entries=51"));
        browser.run("history.replaceState(null, '', location.hash.replace('entries=51', 'entries=5.'))");
        browser.reload();
        awaitGrid(GAME);
    }

    @Test
    void twoTabsKeepAGameEach() throws Exception {
        playTwoMoves();
        String first = browser.openInNewTab(client.url());
        browser.click("#cell-3");
        browser.press("8");
        browser.useTab(first);
        browser.click("#cell-4");
        browser.press("6");
        browser.reload();
        awaitGrid("514.6" + GAME.substring(5));
        browser.click("#recent summary");
        browser.click("#recent-list button");
        awaitGrid("5148" + GAME.substring(4));
    }

    @Test
    void changingTheGivensKeepsTheGame() throws Exception {
        playTwoMoves();
        browser.click("#mode-edit");
        browser.click("#cell-1");
        browser.press(Keys.DELETE, Keys.ARROW_RIGHT, Keys.DELETE);
        browser.click("#mode-play");
        awaitGrid("51." + GAME.substring(3));
        browser.pressWith(Keys.CONTROL, "z");
        browser.click("#mode-play");
        awaitGrid(GAME);
    }

    @Test
    void undoAndBackBothBringBackAGameThatWasReplaced() throws Exception {
        playTwoMoves();
        paste(HARD);
        awaitGrid(HARD);
        browser.pressWith(Keys.CONTROL, "z");
        awaitGrid(GAME);
        for (String button : List.of("#random", "#empty")) {
            for (boolean back : List.of(false, true)) {
                browser.click("#mode-edit");
                browser.click(button);
                browser.await(this::grid, grid -> !grid.equals(Samples.PUZZLE));
                if (back) {
                    browser.back();
                } else {
                    browser.click("#undo");
                }
                awaitGrid(Samples.PUZZLE);
                browser.click("#mode-play");
                awaitGrid(GAME);
            }
        }
    }

    @Test
    void puzzlesThatWereOnlyLookedAtDoNotPushOutAGame() throws Exception {
        playTwoMoves();
        for (int i = 0; i < 21; i++) {
            browser.run("location.hash = arguments[0]", "#solve?mode=play&puzzle=1...............&label=n" + i);
            browser.awaitText("#puzzle-name", "n" + i);
        }
        assertThat(browser.texts("#recent-list bdi")).hasSize(19).endsWith("Classic 9 × 9 · 24 givens · 2 filled in");
    }

    @Test
    void erasingAWrongDigitLeavesTheMarksAsTheyWere() throws Exception {
        openBoard("mode=play&puzzle=" + Samples.PUZZLE);
        browser.click("#fill-marks");
        List<String> before = cells();
        browser.click("#cell-0");
        browser.press("1");
        assertThat(cells().get(1)).startsWith("marks").doesNotContain("1");
        browser.press(Keys.BACK_SPACE);
        assertThat(cells()).isEqualTo(before);
        browser.press(Keys.ENTER);
        browser.awaitText(
                "#hint", ask("hint", Samples.PUZZLE).at("/steps/0/stages/where").asText());
    }

    @Test
    void backspaceErasesWhatWasTypedLastAndUndoBringsItBack() throws Exception {
        openBoard("puzzle=...7" + ".".repeat(77));
        browser.click("#cell-0");
        browser.press("539", Keys.BACK_SPACE);
        assertThat(grid()).startsWith("53.7");
        browser.click("#undo");
        assertThat(grid()).startsWith("5397");
        browser.click("#cell-78");
        browser.press("124", Keys.BACK_SPACE, Keys.BACK_SPACE, "6");
        assertThat(grid()).endsWith("16.");
    }

    @Test
    void theExplanationKeepsItsStep() throws Exception {
        openBoard("mode=explain&step=7&puzzle=" + Samples.PUZZLE);
        browser.click("#step-on");
        browser.click("#mode-play");
        browser.click("#to-jobs");
        browser.click("#to-solve");
        browser.click("#mode-explain");
        browser.awaitText("#step-number", "Step 8 of");
        browser.openInNewTab(client.url());
        browser.awaitText("#step-number", "Step 8 of");
    }

    @Test
    void typingGoesOnWhereUndoAndRedoLeftItAndEndsWithThePuzzle() throws Exception {
        openBoard("puzzle=" + ".".repeat(81));
        browser.click("#cell-0");
        browser.press("5 39");
        browser.click("#undo");
        browser.click("#undo");
        browser.click("#redo");
        browser.press("4", Keys.BACK_SPACE, Keys.BACK_SPACE, "127");
        assertThat(grid()).startsWith("5.127.");
        paste(HARD);
        awaitGrid(HARD);
        browser.press(Keys.BACK_SPACE);
        assertThat(grid()).isEqualTo(HARD);
    }

    @Test
    void redoBringsBackThePuzzleThatUndoTookAway() throws Exception {
        playTwoMoves();
        browser.click("#undo");
        paste(HARD);
        awaitGrid(HARD);
        browser.click("#undo");
        awaitGrid("5" + Samples.PUZZLE.substring(1));
        browser.click("#redo");
        awaitGrid(HARD);
    }

    @Test
    void aPuzzleOnItsWayOutlastsAChangeOfMode() throws Exception {
        openBoard("puzzle=" + Samples.PUZZLE);
        browser.run("for (const id of ['random', 'mode-play']) document.getElementById(id).click()");
        assertThat(browser.await(this::grid, grid -> !grid.equals(Samples.PUZZLE)))
                .isNotEqualTo(Samples.PUZZLE);
    }
}
