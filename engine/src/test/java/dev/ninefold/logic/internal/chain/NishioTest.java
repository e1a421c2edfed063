package dev.ninefold.logic.internal.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class NishioTest {
    @Test
    void aCandidateThatLeavesAHouseNoPlaceIsFalse() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c5")
                        .confine("1", "column 3", "r2c3 r3c3 r5c3")
                        .steps(Technique.NISHIO))
                .containsExactly("7.7 r5c5-1");
    }

    @Test
    void itDoesNotUseOtherDigits() {
        assertThat(new PositionBuilder().cells("r1c1=12 r1c5=13 r5c1=23").steps(Technique.NISHIO))
                .isEmpty();
    }
}
