package dev.ninefold.logic.internal.uniqueness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Variant;
import dev.ninefold.logic.Position;
import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import dev.ninefold.testing.Layouts;
import org.junit.jupiter.api.Test;

class UniqueLoopTest {
    @Test
    void aLoneRoofCellLosesThePair() {
        assertThat(new PositionBuilder().cells("r1c1=12 r1c2=12 r4c1=12").steps(Technique.UNIQUE_RECTANGLE))
                .containsExactlyInAnyOrder("4.5 r4c2-1 r4c2-2");
    }

    @Test
    void oneExtraDigitIsLockedInTheRoof() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c2=12 r4c1=123 r4c2=123")
                        .steps(Technique.UNIQUE_RECTANGLE))
                .singleElement()
                .asString()
                .startsWith("4.5 r4c3-3 r4c4-3")
                .endsWith("r6c3-3");
    }

    @Test
    void theRoofJoinsANakedPair() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c2=12 r4c1=123 r4c2=124 r4c9=34")
                        .steps(Technique.UNIQUE_RECTANGLE))
                .singleElement()
                .asString()
                .startsWith("4.6 r4c3-3 r4c3-4")
                .endsWith("r4c8-4");
    }

    @Test
    void aDigitConfinedToTheRoofPushesOutTheOther() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c2=12")
                        .confine("1", "row 4", "r4c1 r4c2")
                        .steps(Technique.UNIQUE_RECTANGLE))
                .containsExactlyInAnyOrder("4.5 r4c1-2 r4c2-2");
    }

    @Test
    void aLoopOfSixIsRatedHigher() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c2=12 r4c2=12 r4c3=12 r7c3=12")
                        .steps(Technique.UNIQUE_LOOP))
                .contains("4.6 r7c1-1 r7c1-2");
    }

    @Test
    void fourBoxesAllowNoSwap() {
        assertThat(new PositionBuilder().cells("r1c1=12 r1c4=12 r4c1=12").steps(Technique.UNIQUE_RECTANGLE))
                .isEmpty();
    }

    @Test
    void aDiagonalThroughOneCornerAllowsNoSwap() {
        assertThat(new PositionBuilder(Layouts.of(9, Variant.X))
                        .cells("r1c1=12 r1c2=12 r4c1=12")
                        .steps(Technique.UNIQUE_RECTANGLE))
                .isEmpty();
    }

    @Test
    void aMarkThatForbidsTheSwapLeavesNoRectangle() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c2=12 r4c1=12")
                        .cells("r4c2=134")
                        .steps(Technique.UNIQUE_RECTANGLE))
                .isEmpty();
    }

    @Test
    void nothingIsAssumedOfAPuzzleThatMayHaveSeveralSolutions() {
        assertThat(PositionBuilder.all(
                        Position.of(new PositionBuilder()
                                .cells("r1c1=12 r1c2=12 r4c1=12")
                                .grid()),
                        Technique.UNIQUE_RECTANGLE))
                .isEmpty();
    }
}
