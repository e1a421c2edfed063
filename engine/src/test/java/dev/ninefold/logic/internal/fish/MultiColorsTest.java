package dev.ninefold.logic.internal.fish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class MultiColorsTest {

    @Test
    void whereTwoColorsSeeEachOtherOneOfTheirOppositesIsTrue() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c5")
                        .confine("1", "row 5", "r5c5 r5c2")
                        .taught(Technique.MULTI_COLORS))
                .containsOnly("5.6 r2c2-1 r3c2-1 r4c1-1 r6c1-1");
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c5")
                        .confine("1", "row 5", "r5c6 r5c2")
                        .taught(Technique.MULTI_COLORS))
                .isEmpty();
    }

    @Test
    void aColorThatSeesBothOfAnotherClusterIsFalse() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c5")
                        .confine("1", "column 5", "r1c5 r5c5")
                        .confine("1", "column 2", "r2c2 r5c2")
                        .taught(Technique.MULTI_COLORS))
                .contains("5.6 r1c1-1 r5c5-1");
    }
}
