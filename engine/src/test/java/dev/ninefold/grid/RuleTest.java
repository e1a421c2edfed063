package dev.ninefold.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ninefold.grid.internal.ruleset.ActiveRule;
import dev.ninefold.solve.Solver;
import dev.ninefold.solve.Status;
import dev.ninefold.solve.internal.constraint.ConstraintModel;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.RandomRules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleTest {
    private static Layout with(String rules) {
        return Layout.classic().withRules(Rule.parseAll(rules));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            cages:3:r1c1                   | there is no rule called 'cages'
            cage                           | the rule 'cage' is not written as name:value:cells
            cage:many:r1c1                 | the rule cage has the value 'many', which is not a whole number
            cage:-3:r1c1                   | the rule cage has the value '-3', which is not a whole number
            cage:3:r1c1,a2                 | the rule cage has 'a2' where a cell such as r1c2 should stand
            cage:3:                        | the rule cage: it has no cells
            cage:3:r1c1,r1c10              | the rule cage at r1c1: r1c10 is off the 9x9 grid
            cage:3:r1c1,r1c1               | the rule cage at r1c1: it lists r1c1 twice
            cage:3,4:r1c1                  | the rule cage at r1c1: it takes one value at most
            thermo::r1c1                   | the rule thermo at r1c1: a line needs two cells or more
            thermo::r1c1,r1c3              | the rule thermo at r1c1: it has a gap from r1c1 to r1c3
            thermo:4:r1c1,r1c2             | the rule thermo at r1c1: it takes no value
            between::r1c1,r1c2             | the rule between at r1c1: it needs a cell between its ends
            arrow:2:r1c1,r1c2              | the rule arrow at r1c1: it needs a cell beyond its bulb
            clone::r1c1,r2c2,r3c3          | the rule clone at r1c1: it needs some cells, and then as many for their copy
            ratio::r1c1,r2c2               | the rule ratio at r1c1: it needs two cells that share a side
            xv:7:r1c1,r1c2                 | the rule xv at r1c1: its value is X or 10, or else V or 5
            quad:1:r1c1,r1c2,r1c3,r1c4     | the rule quad at r1c1: it needs the four cells around a point
            quad:10:r1c1,r1c2,r2c1,r2c2    | the rule quad at r1c1: 0 is not a digit from 1 to 9
            sandwich::r0c1                 | the rule sandwich at r0c1: it needs one value
            sandwich:8:r1c1,r1c2           | the rule sandwich at r1c1: it needs a whole row or column, in order
            little-killer:8:r1c1,r2c2      | the rule little-killer at r1c1: it needs a diagonal from edge to edge, in order
            """)
    void aBadRuleIsRefusedByName(String rules, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> with(rules)).withMessage(message);
    }

    @Test
    void severalGridsTakeNoRules() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Layouts.of(9, Variant.SAMURAI).withRules(Rule.parseAll("odd::r1c1")))
                .withMessage("the rule odd at r1c1: rules need a single grid, and this is samurai");
    }

    @Test
    void aPuzzleMayHaveRulesAndCellsUpToTheLimits() {
        Rule ten = Rule.of("odd", "", "r1c1,r1c4,r1c7,r4c2,r4c5,r4c8,r7c3,r7c6,r7c9,r2c2");
        List<Rule> most = Collections.nCopies(Rule.MAX_RULES, ten);
        assertThat(new Solver().solve(Grid.empty(with(Rule.toText(most)))).status())
                .isEqualTo(Status.MULTIPLE);

        List<Rule> tooMany = Collections.nCopies(Rule.MAX_RULES + 1, Rule.of("odd", "", "r1c1"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Layout.classic().withRules(tooMany))
                .withMessage("a puzzle may have at most 2000 rules");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Rule.parseAll(Rule.toText(tooMany)))
                .withMessage("a puzzle may have at most 2000 rules");

        List<Rule> tooLong = new ArrayList<>(most);
        tooLong.set(0, Rule.of("odd", "", String.join(",", ten.cellNames()) + ",r9c9"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Layout.classic().withRules(tooLong))
                .withMessage("the rules of a puzzle may list at most 20000 cells");
    }

    @Test
    void rulesThatRepeatEachOtherShareTheirPropagators() {
        Layout large = Layouts.of(25);
        List<Place> all =
                IntStream.range(0, large.cellCount()).mapToObj(large::place).toList();
        Layout layout = large.withRules(Collections.nCopies(32, new Rule("column-index", all, List.of())));

        assertThat(new ConstraintModel(layout, ActiveRule.of(layout)).propagators)
                .hasSizeLessThan(20_000);
    }

    @Test
    void anImpossibleSumHasNoSolutionAndAWrongOneIsInvalid() {
        Grid unreachable = Grid.empty(with("cage:999999999:r1c1,r1c2"));
        Grid wrong = Grid.empty(with("cage:4:r1c1,r1c2")).with(0, 1).with(1, 2);

        assertThat(new Solver().solve(unreachable).status()).isEqualTo(Status.NONE);
        assertThat(new Solver().solve(wrong).status()).isEqualTo(Status.INVALID);
        assertThat(wrong.firstFault(Symbols.STANDARD)).contains("the rule cage:4:r1c1,r1c2 is broken in r1c1, r1c2");
    }

    @Test
    void everyRuleReadsBackFromItsText() {
        RandomRules source = new RandomRules(Layouts.of(16), new Random(1));
        List<Rule> rules = Rule.names().stream().map(source::arbitrary).toList();

        assertThat(Rule.parseAll(Rule.toText(rules))).isEqualTo(rules);
    }
}
