package dev.ninefold.logic.internal.basic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import dev.ninefold.testing.Layouts;
import org.junit.jupiter.api.Test;

class NakedSubsetTest {
    @Test
    void aPairClearsItsDigitsFromTheHouse() {
        assertThat(new PositionBuilder(Layouts.of(4)).cells("r1c1=12 r1c4=12").steps(Technique.NAKED_PAIR))
                .containsExactlyInAnyOrder("3.0 r1c2-1 r1c2-2 r1c3-1 r1c3-2");
    }

    @Test
    void noCellOfATripleNeedsAllThreeDigits() {
        assertThat(new PositionBuilder(Layouts.of(4))
                        .cells("r1c1=12 r1c2=23 r1c4=13")
                        .steps(Technique.NAKED_TRIPLE))
                .containsExactlyInAnyOrder("3.6 r1c3-1 r1c3-2 r1c3-3");
    }

    @Test
    void aQuadIsFourCellsWithFourDigits() {
        assertThat(new PositionBuilder(Layouts.of(6))
                        .cells("r1c1=12 r1c2=23 r1c4=34 r1c5=14 r1c6=56 r1c3=156")
                        .steps(Technique.NAKED_QUAD))
                .containsExactlyInAnyOrder("5.0 r1c3-1");
    }

    @Test
    void cellsThatShareNoHouseMakeNoPair() {
        assertThat(new PositionBuilder().cells("r1c1=12 r5c5=12").steps(Technique.NAKED_PAIR))
                .isEmpty();
    }
}
