package dev.ninefold.logic.internal.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class AlternatingChainTest {
    @Test
    void theEndsOfARemotePairClearBothDigits() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c5=12 r5c5=12 r5c9=12")
                        .taught(Technique.REMOTE_PAIR))
                .containsOnly("4.0 r1c9-1 r1c9-2 r5c1-1 r5c1-2");
    }

    @Test
    void anOddPathOrAThirdDigitMakesNoRemotePair() {
        assertThat(new PositionBuilder().cells("r1c1=12 r1c5=12 r5c5=12").taught(Technique.REMOTE_PAIR))
                .isEmpty();
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c5=23 r5c5=34 r5c9=14")
                        .taught(Technique.REMOTE_PAIR))
                .isEmpty();
    }

    @Test
    void anXyChainEndsOnTheDigitThatItLeft() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c5=23 r5c5=34 r5c9=14")
                        .taught(Technique.XY_CHAIN))
                .containsOnly("5.9 r1c9-1 r5c1-1");
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c5=23 r5c5=34 r5c9=45")
                        .taught(Technique.XY_CHAIN))
                .isEmpty();
    }

    @Test
    void anXChainNeedsEveryOtherLinkStrong() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 5", "r5c4 r5c7")
                        .confine("1", "row 9", "r9c7 r9c2")
                        .taught(Technique.X_CHAIN))
                .containsOnly("5.7 r2c2-1 r3c2-1 r7c1-1 r8c1-1");
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 5", "r5c4 r5c7 r5c9")
                        .confine("1", "row 9", "r9c7 r9c2")
                        .taught(Technique.X_CHAIN))
                .isEmpty();
    }
}
