package dev.ninefold;

import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import dev.ninefold.solve.Budget;
import dev.ninefold.symmetry.Canonical;
import dev.ninefold.testing.Layouts;
import dev.ninefold.testing.Samples;
import dev.ninefold.textbook.Strategy;
import dev.ninefold.textbook.SudokuCsp;
import dev.ninefold.textbook.SudokuRegex;
import dev.ninefold.textbook.TextbookSolver;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** What knows only houses refuses a rule by name, whatever the puzzle's status. */
class RuleRefusalTest {
    private static List<ThrowingCallable> operationsOn(Grid puzzle) {
        return List.of(
                () -> new TextbookSolver(Strategy.MRV, Budget.of(0)).solve(puzzle),
                () -> SudokuCsp.of(puzzle),
                () -> new SudokuRegex(puzzle),
                () -> Canonical.of(puzzle));
    }

    @Test
    void everyRuleOfAPuzzleIsNamedOnce() {
        List<Rule> rules = Rule.parseAll("cage::r1c1,r1c2;odd::r9c9;cage::r2c1,r2c2");
        for (String digits : List.of(Samples.PUZZLE, Samples.CLASHING, Samples.AMBIGUOUS)) {
            assertRefused(Grid.parse(Layout.classic().withRules(rules), digits), "the rules cage, odd");
            assertRefused(Grid.parse(Layouts.of(9, Variant.ANTI_KING), digits), "the rule anti-king");
        }
    }

    private static void assertRefused(Grid puzzle, String rules) {
        for (ThrowingCallable operation : operationsOn(puzzle)) {
            assertThatIllegalArgumentException().isThrownBy(operation).withMessageEndingWith("cannot honour " + rules);
        }
    }
}
