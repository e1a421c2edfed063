package dev.ninefold.logic.internal.basic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class HiddenSubsetTest {
    @Test
    void aPairLosesItsOtherCandidates() {
        assertThat(new PositionBuilder()
                        .confine("12", "row 1", "r1c1 r1c9")
                        .cells("r1c1=123 r1c9=124")
                        .steps(Technique.HIDDEN_PAIR))
                .containsExactlyInAnyOrder("3.4 r1c1-3 r1c9-4");
    }

    @Test
    void aTripleIsNotAPair() {
        PositionBuilder sketch =
                new PositionBuilder().confine("123", "row 1", "r1c1 r1c5 r1c9").cells("r1c1=123 r1c5=123 r1c9=1234");
        assertThat(sketch.steps(Technique.HIDDEN_TRIPLE)).containsExactlyInAnyOrder("4.0 r1c9-4");
        assertThat(sketch.steps(Technique.HIDDEN_PAIR)).isEmpty();
    }

    @Test
    void theDirectFormOnlyPlacesTheSingleThatIsLeft() {
        assertThat(new PositionBuilder()
                        .confine("12", "row 1", "r1c1 r1c9")
                        .confine("3", "row 1", "r1c1 r1c5")
                        .steps(Technique.DIRECT_HIDDEN_PAIR))
                .containsExactlyInAnyOrder("2.0 r1c5=3");
        assertThat(new PositionBuilder().confine("12", "row 1", "r1c1 r1c9").steps(Technique.DIRECT_HIDDEN_PAIR))
                .isEmpty();
    }
}
