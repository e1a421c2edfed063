package dev.ninefold.logic.internal.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class MultipleForcingChainTest {
    @Test
    void whatEveryCandidateOfACellImpliesIsTrue() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=123 r1c5=14 r1c6=24 r2c2=34")
                        .steps(Technique.CELL_FORCING_CHAIN))
                .containsExactlyInAnyOrder("8.3 r1c2-4", "8.3 r1c3-4", "8.3 r2c4-4", "8.3 r2c5-4", "8.3 r2c6-4");
    }

    @Test
    void whatEveryPlaceOfADigitImpliesIsTrue() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c2 r1c5")
                        .confine("1", "column 3", "r2c3 r5c3")
                        .steps(Technique.REGION_FORCING_CHAIN))
                .contains("8.2 r5c5-1");
    }

    @Test
    void aBranchThatLeadsElsewhereSpoilsIt() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=123 r1c5=14 r1c6=24 r5c1=34")
                        .steps(Technique.CELL_FORCING_CHAIN))
                .isEmpty();
    }
}
