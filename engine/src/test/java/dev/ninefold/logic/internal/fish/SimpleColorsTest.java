package dev.ninefold.logic.internal.fish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class SimpleColorsTest {
    @Test
    void aCellThatSeesBothColorsLosesTheDigit() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c5")
                        .confine("1", "column 5", "r1c5 r5c5")
                        .confine("1", "row 5", "r5c5 r5c2")
                        .taught(Technique.SIMPLE_COLORS))
                .containsOnly("4.8 r2c2-1 r3c2-1 r4c1-1 r6c1-1");
    }

    @Test
    void aColorThatSeesItselfIsFalse() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c5")
                        .confine("1", "column 5", "r1c5 r5c5")
                        .confine("1", "row 5", "r5c5 r5c2")
                        .confine("1", "column 2", "r5c2 r2c2")
                        .taught(Technique.SIMPLE_COLORS))
                .containsOnly("4.8 r1c1-1 r2c2-1 r5c5-1", "4.8 r2c4-1 r2c6-1 r4c1-1 r6c1-1");
    }

    @Test
    void colorsDoNotCrossAHouseWithThreePlaces() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c5")
                        .confine("1", "column 5", "r1c5 r5c5")
                        .confine("1", "row 5", "r5c5 r5c2 r5c9")
                        .taught(Technique.SIMPLE_COLORS))
                .isEmpty();
    }
}
