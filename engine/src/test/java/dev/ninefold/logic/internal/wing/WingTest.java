package dev.ninefold.logic.internal.wing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class WingTest {
    @Test
    void anXyWingClearsWhatSeesBothPincers() {
        assertThat(new PositionBuilder().cells("r1c1=12 r1c5=13 r5c1=23").steps(Technique.XY_WING))
                .containsExactlyInAnyOrder("4.2 r5c5-3");
    }

    @Test
    void anXyzWingAlsoNeedsThePivotSeen() {
        assertThat(new PositionBuilder().cells("r1c1=123 r1c5=13 r2c2=23").steps(Technique.XYZ_WING))
                .containsExactlyInAnyOrder("4.4 r1c2-3 r1c3-3");
        assertThat(new PositionBuilder().cells("r1c1=123 r1c5=13 r5c1=23").steps(Technique.XYZ_WING))
                .isEmpty();
    }

    @Test
    void pincersWithDifferentThirdDigitsMakeNoWing() {
        assertThat(new PositionBuilder().cells("r1c1=12 r1c5=13 r5c1=24").steps(Technique.XY_WING))
                .isEmpty();
    }
}
