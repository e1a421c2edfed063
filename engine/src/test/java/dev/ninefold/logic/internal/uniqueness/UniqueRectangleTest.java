package dev.ninefold.logic.internal.uniqueness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Variant;
import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import dev.ninefold.testing.Layouts;
import org.junit.jupiter.api.Test;

class UniqueRectangleTest {
    @Test
    void type5HasItsExtraInOppositeCorners() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c4=123 r2c1=123 r2c4=12")
                        .taught(Technique.UNIQUE_RECTANGLE))
                .containsOnly("4.5 r1c2-3 r1c3-3 r2c5-3 r2c6-3");
    }

    @Test
    void type6KeepsADigitOffTheDiagonalWithTheExtras() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c4=123 r2c1=124 r2c4=12")
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 2", "r2c1 r2c4")
                        .taught(Technique.UNIQUE_RECTANGLE))
                .containsOnly("4.5 r1c4-1 r2c1-1");
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c4=123 r2c1=124 r2c4=12")
                        .confine("1", "row 1", "r1c1 r1c4")
                        .taught(Technique.UNIQUE_RECTANGLE))
                .isEmpty();
    }

    @Test
    void aHiddenRectangleNeedsBothSidesOfTheFarCorner() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12")
                        .confine("1", "row 2", "r2c1 r2c4")
                        .confine("1", "column 4", "r1c4 r2c4")
                        .taught(Technique.HIDDEN_RECTANGLE))
                .containsOnly("4.7 r2c4-2");
        assertThat(new PositionBuilder()
                        .cells("r1c1=12")
                        .confine("1", "row 2", "r2c1 r2c4")
                        .taught(Technique.HIDDEN_RECTANGLE))
                .isEmpty();
    }

    @Test
    void fourBoxesOrADiagonalForbidTheSwap() {
        assertThat(new PositionBuilder().cells("r1c1=12 r1c4=12 r4c1=12").taught(Technique.UNIQUE_RECTANGLE))
                .isEmpty();
        assertThat(new PositionBuilder(Layouts.of(9, Variant.X))
                        .cells("r1c1=12 r1c4=12 r2c1=12")
                        .taught(Technique.UNIQUE_RECTANGLE))
                .isEmpty();
        assertThat(new PositionBuilder(Layouts.of(9, Variant.X))
                        .cells("r1c1=12")
                        .confine("1", "row 2", "r2c1 r2c4")
                        .confine("1", "column 4", "r1c4 r2c4")
                        .taught(Technique.HIDDEN_RECTANGLE))
                .isEmpty();
    }

    @Test
    void aCornerThatThePuzzleItselfDeniesADigitForbidsIt() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c4=12 r2c1=12 r2c4=13")
                        .taught(Technique.UNIQUE_RECTANGLE))
                .isEmpty();
    }
}
