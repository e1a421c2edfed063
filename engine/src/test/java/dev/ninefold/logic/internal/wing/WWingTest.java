package dev.ninefold.logic.internal.wing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class WWingTest {
    @Test
    void oneOfTwoEqualCellsTakesTheOtherDigit() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r5c5=12")
                        .confine("1", "row 9", "r9c1 r9c5")
                        .taught(Technique.W_WING))
                .containsOnly("4.4 r1c5-2 r5c1-2");
    }

    @Test
    void theCellsMustBeEqualAndEachSeeAnEndOfThePair() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r5c5=13")
                        .confine("1", "row 9", "r9c1 r9c5")
                        .taught(Technique.W_WING))
                .isEmpty();
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r5c5=12")
                        .confine("1", "row 9", "r9c1 r9c6")
                        .taught(Technique.W_WING))
                .isEmpty();
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r5c5=12")
                        .confine("1", "row 9", "r9c1 r9c5 r9c9")
                        .taught(Technique.W_WING))
                .isEmpty();
    }
}
