package dev.ninefold.logic.internal.uniqueness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Rule;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Order;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.Reasoner;
import dev.ninefold.logic.Technique;
import dev.ninefold.solve.Budget;
import dev.ninefold.testing.Layouts;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A rectangle in r1c1, r1c4, r2c1 and r2c4, of which only the last has more than 1 and 2. */
class SwapUnderRulesTest {
    private static boolean hasStep(String rules, Variant... variants) {
        Layout layout = Layouts.of(9, variants).withRules(Rule.parseAll(rules));
        Position position = Position.ofProper(Grid.empty(layout));
        for (int cell : new int[] {0, 3, 9}) {
            IntStream.rangeClosed(3, 9).forEach(digit -> position.eliminate(cell, digit));
        }
        return new Reasoner(Order.TEACHING, List.of(Technique.UNIQUE_RECTANGLE), Budget.of(1_000_000))
                .next(position)
                .isPresent();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "cage:9:r9c1,r9c2",
                "cage:3:r1c1,r2c1;cage:12:r1c4,r2c4,r3c4",
                "difference::r1c1,r2c1",
                "renban::r1c1,r2c1,r3c1"
            })
    void itIsDeadlyWhereTheSwapKeepsEveryRule(String rules) {
        assertThat(hasStep(rules)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "cage:9:r1c1,r1c2",
                "cage::r2c4,r3c3",
                "greater::r1c1,r2c1",
                "difference::r1c1,r1c2",
                "odd::r1c1",
                "sandwich:9:r1c0"
            })
    void itIsNotWhereARuleCouldTellTheTwoApart(String rules) {
        assertThat(hasStep(rules)).isFalse();
    }

    @Test
    void norUnderARuleOfTheWholeGrid() {
        assertThat(hasStep("", Variant.ANTI_KNIGHT)).isFalse();
    }
}
