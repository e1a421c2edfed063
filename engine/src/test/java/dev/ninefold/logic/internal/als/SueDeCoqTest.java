package dev.ninefold.logic.internal.als;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class SueDeCoqTest {
    @Test
    void eachHouseLosesTheDigitsOfItsOwnPartners() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=1234 r1c2=1234 r1c9=12 r2c1=34")
                        .taught(Technique.SUE_DE_COQ))
                .containsOnly(
                        "6.0 r1c3-1 r1c3-2 r1c3-3 r1c3-4 r1c4-1 r1c4-2 r1c5-1 r1c5-2 r1c6-1 r1c6-2 r1c7-1 r1c7-2 r1c8-1 r1c8-2 r2c2-3 r2c2-4 r2c3-3 r2c3-4 r3c1-3 r3c1-4 r3c2-3 r3c2-4 r3c3-3 r3c3-4");
    }

    @Test
    void partnersThatShareADigitOrLeaveOneOverGiveNothing() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=1234 r1c2=1234 r1c9=12 r2c1=23")
                        .taught(Technique.SUE_DE_COQ))
                .isEmpty();
        assertThat(new PositionBuilder()
                        .cells("r1c1=12345 r1c2=1234 r1c9=12 r2c1=34")
                        .taught(Technique.SUE_DE_COQ))
                .isEmpty();
    }
}
