package dev.ninefold.logic.internal.fish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class EmptyRectangleTest {
    @Test
    void aPairPushesTheBoxsDigitIntoItsOtherLine() {
        assertThat(new PositionBuilder()
                        .confine("1", "column 5", "r2c5 r7c5")
                        .confine("1", "the top-left box", "r1c2 r2c1 r2c3 r3c2")
                        .taught(Technique.EMPTY_RECTANGLE))
                .containsOnly("4.3 r7c2-1");
    }

    @Test
    void aPlaceOffBothLinesSpoilsIt() {
        assertThat(new PositionBuilder()
                        .confine("1", "column 5", "r2c5 r7c5")
                        .confine("1", "the top-left box", "r1c2 r2c1 r2c3 r3c2 r3c3")
                        .taught(Technique.EMPTY_RECTANGLE))
                .isEmpty();
    }
}
