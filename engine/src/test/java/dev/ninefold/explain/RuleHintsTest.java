package dev.ninefold.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.generate.Generator;
import dev.ninefold.generate.PuzzleKind;
import dev.ninefold.generate.Recipe;
import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Sentence;
import dev.ninefold.grid.Symbols;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Technique;
import dev.ninefold.testing.Layouts;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What hints say under rules. */
class RuleHintsTest {
    private static Grid puzzle(String rules, Variant... variants) {
        return Grid.empty(Layouts.of(9, variants).withRules(Rule.parseAll(rules)));
    }

    private static String hint(Grid puzzle, Technique technique) {
        return new Teacher().hint(Game.of(puzzle), technique).steps().getFirst().text();
    }

    private static List<String> mistakes(Grid puzzle, int... cellsAndDigits) {
        Grid entries = Grid.empty(puzzle.layout());
        for (int i = 0; i < cellsAndDigits.length; i += 2) {
            entries = entries.with(cellsAndDigits[i], cellsAndDigits[i + 1]);
        }
        return new Teacher()
                .hint(new Game(puzzle, entries, Symbols.STANDARD)).mistakes().stream()
                        .map(Mistake::text)
                        .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cage:17:r1c1,r1c2 | The cage at r1c1 adds up to 17. A 17 in two cells is 8 and 9.
            cage:8:r1c1,r1c2,r1c3 | An 8 in three cells is 1+2+5 or 1+3+4. Remove 6, 7, 8 and 9 from
            thermo::r1c1,r1c2,r1c3 | r1c3 is third, so it is at least 3.
            arrow::r1c1,r1c2,r1c3,r1c4 | Its three cells make at least 6, and the circle holds at most 9.
            whisper::r1c1,r1c2 | keeps neighbours at least 5 apart. So r1c1 and r1c2 cannot be 5.
            ratio::r1c1,r1c2 | makes one twice the other. So r1c1 and r1c2 cannot be 5, 7 or 9.
            xv:5:r1c1,r1c2 | The V between r1c1 and r1c2 makes them add up to 5. So r1c1 and r1c2 are each at most 4.
            greater::r1c1,r1c2 | So r1c1 is at least 2, and r1c2 is at most 8.
            even::r1c1 | allows only even digits. So r1c1 is 2, 4, 6 or 8.
            sandwich:35:r1c0 | That takes seven cells. So r1c1 and r1c9 are each 1 or 9
            little-killer:4:r1c2,r2c1 | adds up to 4. So r1c2 and r2c1 are each 1 or 3.
            skyscraper:1:r1c0 | So r1c1 is 9. Place 9 in r1c1.
            """)
    void aRuleHasItsDirectStep(String rule, String words) {
        assertThat(hint(puzzle(rule), Technique.RULE_LIMIT)).contains(words);
    }

    @Test
    void theLastCellOfACageIsPlaced() {
        assertThat(hint(puzzle("cage:15:r1c1,r1c2,r2c1").with(0, 3).with(1, 5), Technique.RULE_LIMIT))
                .isEqualTo("The cage at r1c1 adds up to 15 and has 3 and 5, which leaves 7 for r2c1. Place 7 in r2c1.");
    }

    @Test
    void aCageKeepsTheCombinationsThatFitItsCandidates() {
        assertThat(hint(puzzle("cage:14:r1c1,r1c2").with(8, 9), Technique.CAGE_COMBINATION))
                .contains("The candidates of those two cells allow only 6+8.");
    }

    @Test
    void aDigitThatACageNeedsLeavesTheCellsThatSeeIt() {
        assertThat(hint(puzzle("cage:8:r1c1,r1c2,r1c3"), Technique.REQUIRED_DIGIT))
                .contains("Its blank cells can only be 1+2+5 or 1+3+4, so it needs 1", "Remove 1 from r1c4");
    }

    @Test
    void cellsThatStickInOrOutOfHousesMakeUpTheirSum() {
        String row = "cage:10:r1c1,r1c2,r1c3,r1c4;cage:26:r1c5,r1c6,r1c7,r1c8";
        assertThat(hint(puzzle(row), Technique.INNIE))
                .isEqualTo(
                        "The digits of row 1 add up to 45. The cages at r1c1 and r1c5 make 36, so the rest, r1c9, is 9. Place 9 in r1c9.");
        assertThat(hint(puzzle(row + ";cage:12:r1c9,r2c9"), Technique.OUTIE))
                .contains("make 48, so r2c9, which sticks out, is 3.");
        String twoRows =
                "cage:23:r1c1,r1c2,r2c1,r2c2;cage:22:r1c3,r1c4,r2c3,r2c4;cage:21:r1c5,r1c6,r2c5,r2c6;cage:20:r1c7,r1c8,r2c7,r2c8";
        assertThat(new Teacher()
                        .allHints(Game.of(puzzle(twoRows)), Technique.INNIES)
                        .steps())
                .extracting(Advice::text)
                .anySatisfy(text ->
                        assertThat(text).contains("rows 1 and 2 add up to 90", "the rest, r1c9 and r2c9, add up to 4"));
    }

    @Test
    void twoDotsInOneHouseAreTakenTogether() {
        assertThat(new Teacher()
                        .allHints(Game.of(puzzle("ratio::r1c1,r1c2;ratio::r1c2,r1c3")), Technique.RULE_CLASH)
                        .steps())
                .extracting(Advice::text)
                .contains(
                        "If r1c1 is 3, the black dot between r1c1 and r1c2 leaves r1c2 only 6, and r1c3 cannot be 3. Then the black dot "
                                + "between r1c2 and r1c3 cannot be kept. Remove 3 from r1c1.");
    }

    @Test
    void aClashWithinOneHouseNeverPutsADigitTwice() {
        Grid puzzle = new Generator(Recipe.builder().kinds(PuzzleKind.SANDWICH).build())
                .generate(5)
                .orElseThrow()
                .puzzle();
        assertThat(new Teacher().allHints(Game.of(puzzle), Technique.RULE_CLASH).steps())
                .extracting(Advice::text)
                .isNotEmpty()
                .noneMatch(text -> text.matches("If r.c. is (.), .* only \\1[.,].*"));
    }

    @Test
    void aStepSaysWhichRuleMakesItsCellsPeers() {
        Grid puzzle = puzzle("cage:17:r1c3,r2c3", Variant.ANTI_KING);
        Advice advice = new Teacher()
                .hint(Game.of(puzzle), Technique.REQUIRED_DIGIT)
                .steps()
                .getFirst();
        assertThat(advice.text()).contains("Cells also see each other by the anti-king rule.", "r1c4");
        assertThat(advice.cue().rules()).containsExactly("cage:17:r1c3,r2c3", "anti-king");
    }

    @Test
    void aWrongEntryNamesTheRuleThatItBreaks() {
        assertThat(mistakes(puzzle("thermo::r1c1,r1c2,r1c3"), 0, 8))
                .containsExactly("The 8 in r1c1 is wrong: it breaks the thermometer from r1c1 to r1c3. Take it out.");
        assertThat(mistakes(puzzle("", Variant.ANTI_KNIGHT).with(2, 4), 13, 4))
                .containsExactly(
                        "The 4 in r2c5 is wrong: it sees the 4 in r1c3, by the anti-knight rule. Take it out.");
        assertThat(mistakes(puzzle("cage:10:r1c1,r1c2"), 0, 3, 1, 4))
                .singleElement()
                .asString()
                .contains("breaks the cage at r1c1 with another entry");
    }

    @Test
    void aRuleIsNamedEvenWhereThePuzzleHasNoSolution() {
        assertThat(mistakes(puzzle("cage:2:r9c8,r9c9;odd::r1c1"), 0, 4))
                .containsExactly("The 4 in r1c1 is wrong: it breaks the odd mark at r1c1. Take it out.");
    }

    @Test
    void aCueNamesItsRuleAndNoDigit() {
        Cue cue = new Teacher()
                .hint(Game.of(puzzle("cage:17:r1c1,r1c2")))
                .steps()
                .getFirst()
                .cue();
        assertThat(cue.where()).isEqualTo("Look at the cage at r1c1.");
        assertThat(cue.rules()).containsExactly("cage:17:r1c1,r1c2");
        assertThat(cue.sentences().how().parts()).noneMatch(Sentence.Digit.class::isInstance);
    }
}
