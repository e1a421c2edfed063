package dev.ninefold.logic.internal.als;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class AlignedExclusionTest {
    @Test
    void aCandidateThatStarvesItsPartnerIsFalse() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=19 r1c2=23 r1c7=12 r2c3=13")
                        .steps(Technique.ALIGNED_PAIR_EXCLUSION))
                .containsOnly("6.2 r1c1-1", "6.2 r1c3-1", "6.2 r2c7-1", "6.2 r2c8-1", "6.2 r2c9-1");
    }

    @Test
    void aPartnerWithAWayOutExcludesNothing() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=19 r1c2=234 r1c7=12 r2c3=13")
                        .steps(Technique.ALIGNED_PAIR_EXCLUSION))
                .isEmpty();
    }

    @Test
    void threeCellsCanEmptyAnExcluderOfThreeCandidates() {
        PositionBuilder sketch = new PositionBuilder().cells("r1c1=19 r1c2=234 r1c3=234 r1c7=123 r2c3=14");
        assertThat(sketch.steps(Technique.ALIGNED_TRIPLE_EXCLUSION)).contains("7.5 r1c1-1");
        assertThat(sketch.steps(Technique.ALIGNED_PAIR_EXCLUSION)).isEmpty();
    }
}
