package dev.ninefold.logic.internal.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class SimpleChainTest {
    @Test
    void twoStrongLinksOnADigitMakeTheShortestChain() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c5")
                        .confine("1", "column 2", "r2c2 r5c2")
                        .steps(Technique.FORCING_X_CHAIN))
                .containsExactlyInAnyOrder("6.6 r5c5-1");
    }

    @Test
    void aLongerChainIsRatedHigher() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c5=23 r5c5=34 r5c9=41")
                        .steps(Technique.FORCING_CHAIN))
                .containsExactlyInAnyOrder("7.2 r1c9-1", "7.2 r5c1-1");
    }

    @Test
    void aCycleClearsAllItsWeakLinksAtOnce() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c5=23 r5c5=34 r5c1=41")
                        .steps(Technique.Y_CYCLE))
                .singleElement()
                .asString()
                .startsWith("6.6 r1c2-2")
                .contains("r2c1-1", "r2c5-3", "r5c9-4");
    }

    @Test
    void oneStrongLinkProvesNothing() {
        assertThat(new PositionBuilder().confine("1", "row 1", "r1c1 r1c5").steps(Technique.FORCING_CHAIN))
                .isEmpty();
    }
}
