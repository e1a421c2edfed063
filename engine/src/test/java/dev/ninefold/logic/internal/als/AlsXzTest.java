package dev.ninefold.logic.internal.als;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class AlsXzTest {
    @Test
    void theOtherSharedDigitIsInOneOfTheSets() {
        assertThat(new PositionBuilder().cells("r1c1=12 r5c1=13 r5c5=23").taught(Technique.ALS_XZ))
                .containsOnly("6.2 r1c5-2");
    }

    @Test
    void twoRestrictedDigitsLockBothSets() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c5=23 r5c1=14 r5c5=34")
                        .taught(Technique.ALS_XZ))
                .containsOnly(
                        "6.3 r1c2-2 r1c3-2 r1c4-2 r1c6-2 r1c7-2 r1c8-2 r1c9-2 r2c1-1 r2c5-3 r3c1-1 r3c5-3 r4c1-1 r4c5-3 r5c2-4 r5c3-4 r5c4-4 r5c6-4 r5c7-4 r5c8-4 r5c9-4 r6c1-1 r6c5-3 r7c1-1 r7c5-3 r8c1-1 r8c5-3 r9c1-1 r9c5-3");
    }

    @Test
    void setsWithNoRestrictedDigitOrTwoDigitsTooManyGiveNothing() {
        assertThat(new PositionBuilder().cells("r1c1=12 r5c2=13 r5c5=23").taught(Technique.ALS_XZ))
                .isEmpty();
        assertThat(new PositionBuilder().cells("r1c1=12 r5c1=13 r5c5=234").taught(Technique.ALS_XZ))
                .isEmpty();
    }
}
