package dev.ninefold.system.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ninefold.benchmarks.harness.HttpApiClient;
import dev.ninefold.testing.Samples;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** Setting a puzzle on the web page: its shape, its regions and its rules. */
class EditorPageIT extends InEachBrowser {
    private static final String EMPTY = ".".repeat(16);

    private void add(String rule, String value, int... cells) throws Exception {
        int before = browser.texts("#rule-list li").size();
        browser.choose("#rule-kind", rule);
        if (cells.length == 1) {
            browser.click("#cell-" + cells[0]);
        } else {
            drag(cells);
        }
        browser.press(value + Keys.ENTER);
        assertThat(browser.await(() -> browser.texts("#rule-list li"), rows -> rows.size() > before))
                .as("beside the problems %s", browser.texts(".problem:not(:empty)"))
                .hasSize(before + 1);
    }

    private String linked(String field, String expected) throws Exception {
        String script = "return new URLSearchParams(location.hash.split('?')[1]).get(arguments[0])";
        return browser.await(() -> String.valueOf(browser.run(script, field)), expected::equals);
    }

    @Test
    void theShapeMenuChangesTheBoardAndItsLinkKeepsTheShapeWhenPasted() throws Exception {
        openBoard("puzzle=" + EMPTY);
        browser.click("#cell-0");
        browser.press("12");
        browser.choose("#solve-variant", "x");
        browser.awaitText("#puzzle-name", "X 4 × 4");
        assertThat(browser.texts("#board .shade-light")).hasSize(8);
        assertThat(grid()).startsWith("12.");
        assertThat(linked("variant", "x")).isEqualTo("x");

        String link = browser.url();
        openBoard("puzzle=" + Samples.PUZZLE);
        read(link);
        browser.awaitText("#puzzle-name", "X 4 × 4");
        assertThat(browser.value("#solve-variant")).isEqualTo("x");
        read(Samples.PUZZLE);
        browser.awaitText("#puzzle-name", "Classic 9 × 9");
    }

    @Test
    void aLargeGridCanBeTypedFromZero() throws Exception {
        openBoard("puzzle=" + EMPTY);
        browser.choose("#solve-size", "4x4");
        browser.awaitText("#puzzle-name", "16 × 16");
        browser.click("#cell-0");
        browser.press("5a");
        browser.choose("#solve-symbols", "0123456789ABCDEFGHIJKLMNO");
        browser.awaitText("#keypad", "0123456789ABCDEF⌫");
        browser.click("#cell-2");
        browser.press("0f");
        browser.reload();
        awaitGrid("5A0F" + ".".repeat(252));
    }

    @Test
    void aPrintedJigsawIsPaintedAndTyped() throws Exception {
        JsonNode printed = ask("generate?variant=jigsaw&size=4&seed=1", "");
        String regions = printed.path("regions").asText();
        openBoard("puzzle=" + EMPTY);
        browser.choose("#solve-variant", "jigsaw");
        browser.click("#region-3");
        drag(1, 2);
        browser.reload();
        browser.awaitText("#verdict", "The regions are not finished");
        assertThat(cells().subList(0, 4))
                .map(cell -> cell.replaceAll("\\D", ""))
                .containsExactly("1", "3", "3", "2");
        browser.click("#cell-0");
        browser.press(regions);
        assertThat(linked("regions", regions)).isEqualTo(regions);

        browser.click("#tool-givens");
        browser.press(Keys.HOME, printed.path("puzzle").asText());
        browser.awaitText("#verdict", "One solution");
        browser.press(Keys.ENTER);
        awaitGrid(printed.path("solution").asText());
    }

    @Test
    void rulesAreDrawnWithUniquenessShownAsOneWorks() throws Exception {
        openBoard("puzzle=......1.........");
        browser.click("#tool-rules");
        add("thermo", "", 0, 3);
        browser.awaitText("#verdict", "More than one solution1 given and 1 rule");
        add("thermo", "", 15, 12);
        browser.awaitText("#verdict", "One solution");
        add("cage", "5", 4, 8);
        add("sandwich", "5", 1);
        add("little-killer", "7", 1, 6);
        add("xv", "v", 5, 6);
        add("difference", "", 0, 1);
        add("arrow", "", 5, 0, 1);
        String rules = "thermo::r1c1,r1c2,r1c3,r1c4;thermo::r4c4,r4c3,r4c2,r4c1;cage:5:r2c1,r3c1;"
                + "sandwich:5:r1c2,r2c2,r3c2,r4c2;little-killer:7:r1c2,r2c3,r3c4;xv:5:r2c2,r2c3;"
                + "difference::r1c1,r1c2;arrow::r2c2,r1c1,r1c2";
        assertThat(linked("rules", rules)).isEqualTo(rules);
        browser.awaitText("#verdict", "at r");
        assertThat(browser.texts("#verdict").getFirst())
                .startsWith("No solution")
                .doesNotContain("::");

        int marks = HttpApiClient.json(client.get("/v1/layout?box=2x2&rules=" + rules.replace(";", "%3B")))
                .at("/drawing/decorations")
                .size();
        for (String mode : List.of("play", "explain", "edit")) {
            browser.click("#mode-" + mode);
            assertThat(browser.texts("#board .rule-marks > *")).hasSize(marks);
        }
        browser.click("#rule-list .remove");
        browser.await(() -> browser.texts("#rule-list li"), rows -> rows.size() == 7);
        browser.click("#undo");
        assertThat(linked("rules", rules)).isEqualTo(rules);
    }

    @Test
    void aRuleThatDoesNotFitIsRefusedAndItsSelectionStays() throws Exception {
        openBoard("puzzle=" + EMPTY);
        browser.click("#tool-rules");
        browser.choose("#rule-kind", "ratio");
        browser.click("#cell-0");
        browser.press(Keys.RIGHT, Keys.RIGHT, Keys.SPACE, Keys.ENTER);
        browser.awaitText("#solve-problem", "Black dot at r1c1: it needs two cells that share a side");
        browser.awaitTexts("#board .tint.selected", "", "");
        excuse("status of 400");
    }

    @Test
    void aRuleOfTheWholeGridShowsItsClashes() throws Exception {
        openBoard("puzzle=1.....1.........");
        browser.click("#solve-shape summary");
        browser.click("#solve-rules [value=anti-knight]");
        browser.awaitTexts("#board .digit.clash", "1", "1");
        browser.awaitText("#rule-key", "knight");
    }

    @Test
    void sudokuPadGetsThePuzzleAndItsLinkComesBackWithTheProse() throws Exception {
        openBoard("puzzle=......1.........&rules=renban::r1c1,r1c2&label=Mine&prose=Corners+are+odd.");
        browser.run("window.open = link => { document.body.dataset.opened = link }");
        browser.click("#sudokupad");
        String link = browser.find("body[data-opened]").getDomAttribute("data-opened");
        assertThat(link).startsWith("https://sudokupad.app/fpuzzles");

        openBoard("puzzle=" + Samples.PUZZLE);
        read(link);
        browser.awaitText("#puzzle-name", "Mine");
        browser.awaitText("#rule-key", "Corners are odd.");
        browser.awaitText("#unread-notice", "may hold more rules");
        assertThat(linked("rules", "renban::r1c1,r1c2")).isEqualTo("renban::r1c1,r1c2");
    }

    @Test
    void aListedRuleTakesAnotherValueAndMoreCells() throws Exception {
        openBoard("puzzle=" + EMPTY + "&rules=cage:3:r1c1,r1c2");
        browser.click("#tool-rules");
        browser.click("#rule-list .grow");
        browser.click("#cell-2");
        browser.click("#cell-3");
        browser.click("#keypad :first-child");
        browser.click("#keypad :nth-child(10)");
        browser.click("#rule-value");
        browser.press(Keys.ENTER);
        assertThat(linked("rules", "cage:10:r1c1,r1c2,r1c3,r1c4")).isEqualTo("cage:10:r1c1,r1c2,r1c3,r1c4");
        browser.pressWith(Keys.CONTROL, "z");
        browser.awaitTexts("#rule-list .grow", "Cage 3 at r1c1");
    }

    @Test
    void regionsAreTypedFromOneWhateverTheSymbolsAndOutlastTheGivens() throws Exception {
        String regions = "1112132233423444";
        openBoard("symbols=0123&puzzle=0" + EMPTY.substring(1));
        browser.click("#tool-regions");
        browser.press(regions);
        assertThat(linked("regions", regions)).isEqualTo(regions);
        browser.click("#tool-givens");
        browser.click("#clear-givens");
        assertThat(linked("puzzle", EMPTY)).isEqualTo(EMPTY);
        assertThat(linked("regions", regions)).isEqualTo(regions);
    }

    @Test
    void aChosenShapeHoldsForPastedTextUnlessItWasUndone() throws Exception {
        openBoard("puzzle=" + EMPTY);
        browser.choose("#solve-variant", "x");
        browser.awaitText("#puzzle-name", "X 4 × 4");
        browser.press("1");
        awaitGrid("1" + EMPTY.substring(1));
        browser.click("#undo");
        browser.click("#undo");
        read(Samples.PUZZLE);
        browser.awaitText("#puzzle-name", "Classic 9 × 9");
        browser.choose("#solve-variant", "x");
        browser.awaitText("#puzzle-name", "X 9 × 9");
        read("1" + EMPTY.substring(1));
        browser.awaitText("#puzzle-name", "X 4 × 4");
    }
}
