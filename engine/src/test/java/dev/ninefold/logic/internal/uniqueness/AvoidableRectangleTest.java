package dev.ninefold.logic.internal.uniqueness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.grid.Layout;
import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import dev.ninefold.testing.Layouts;
import java.util.List;
import org.junit.jupiter.api.Test;

class AvoidableRectangleTest {

    private static final Grid EMPTY = Grid.empty(Layout.classic());

    /** Places 1 in r1c1 and 2 in r2c1, unless they are given. */
    private static Position begun(Grid puzzle) {
        Position position = Position.ofProper(puzzle);
        for (int digit = 1; digit <= 2; digit++) {
            if (position.digit(9 * (digit - 1)) == 0) {
                position.place(9 * (digit - 1), digit);
            }
        }
        return position;
    }

    private static List<String> steps(Position position) {
        return PositionBuilder.all(position, Technique.AVOIDABLE_RECTANGLE).stream()
                .map(step -> PositionBuilder.show(step, position.layout()))
                .toList();
    }

    private static List<String> withThirdCorner(Grid puzzle, int cell) {
        Position position = begun(puzzle);
        position.place(cell, 2);
        return steps(position);
    }

    @Test
    void theLastCornerCannotCompleteThePattern() {
        assertThat(withThirdCorner(EMPTY, 3)).containsExactly("4.7 r2c4-1");
    }

    @Test
    void aGivenInACornerRulesTheSwapOut() {
        assertThat(withThirdCorner(EMPTY.with(0, 1), 3)).isEmpty();
        assertThat(withThirdCorner(EMPTY.with(9, 2), 3)).isEmpty();
    }

    @Test
    void soDoesAHouseThatHoldsOneCorner() {
        assertThat(withThirdCorner(Grid.empty(Layouts.of(9, Variant.X)), 3)).isEmpty();
    }

    @Test
    void oneOfTwoOpenCornersHoldsTheirExtraDigit() {
        Position position = begun(EMPTY);
        for (int digit = 3; digit < 9; digit++) {
            position.eliminate(3, digit);
            position.eliminate(12, digit);
        }
        assertThat(steps(position))
                .singleElement()
                .asString()
                .contains("r1c5-9", "r9c4-9")
                .doesNotContain("r1c9");
    }
}
