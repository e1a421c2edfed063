package dev.ninefold.logic.internal.basic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Grid;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import dev.ninefold.testing.Layouts;
import org.junit.jupiter.api.Test;

class SinglesTest {
    @Test
    void aHiddenSingleIsEasierInABoxThanInALine() {
        assertThat(new PositionBuilder()
                        .confine("5", "the top-left box", "r2c2")
                        .confine("7", "row 9", "r9c9")
                        .steps(Technique.HIDDEN_SINGLE))
                .containsExactlyInAnyOrder("1.2 r2c2=5", "1.5 r9c9=7");
    }

    @Test
    void aNakedSingleIsACellWithOneCandidate() {
        assertThat(new PositionBuilder().cells("r4c4=8 r5c5=12").steps(Technique.NAKED_SINGLE))
                .containsExactlyInAnyOrder("2.3 r4c4=8");
    }

    @Test
    void aFullHouseNeedsEveryOtherCellFilled() {
        Position position = Position.of(Grid.parse(Layouts.of(4), "123. .... .... ...."));
        assertThat(PositionBuilder.all(position, Technique.FULL_HOUSE))
                .map(step -> PositionBuilder.show(step, position.layout()))
                .containsExactly("1.0 r1c4=4");
        assertThat(new PositionBuilder()
                        .confine("5", "the top-left box", "r2c2")
                        .steps(Technique.FULL_HOUSE))
                .isEmpty();
    }
}
