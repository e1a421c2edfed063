package dev.ninefold.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninefold.grid.Grid;
import dev.ninefold.testing.Layouts;
import org.junit.jupiter.api.Test;

class PositionTest {
    @Test
    void candidatesAreTheMarksThatNoPeerRulesOut() {
        Grid grid = new PositionBuilder(Layouts.of(4)).cells("r1c2=123").grid().with(0, 1);
        assertThat(Position.of(grid).candidates(1)).isEqualTo(0b0110);
        assertThat(Position.ofProperUnoriented(grid).toGrid())
                .isEqualTo(Position.of(grid).toGrid());
    }

    @Test
    void aCopyGoesItsOwnWay() {
        Position position = Position.of(Grid.empty(Layouts.of(4)));
        Position copy = position.copy();
        copy.place(0, 1);
        assertThat(copy.candidates(1)).isEqualTo(0b1110);
        assertThat(position.candidates(1)).isEqualTo(0b1111);
        assertThatThrownBy(() -> copy.place(1, 1)).hasMessage("1 is not a candidate of r1c2");
    }

    @Test
    void aClashOrADigitWithNoPlaceBreaksIt() {
        assertThat(Position.of(Grid.parse(Layouts.of(4), "1..1 .... .... ....")).isBroken())
                .isTrue();
        assertThat(Position.of(Grid.parse(Layouts.of(4), "23.. ..1. .... ....")).isBroken())
                .isTrue();
        assertThat(Position.of(Grid.parse(Layouts.of(4), "2... ..1. .... ....")).isBroken())
                .isFalse();
    }
}
