package dev.ninefold.logic.internal.basic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Variant;
import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import dev.ninefold.testing.Layouts;
import org.junit.jupiter.api.Test;

class LockedCandidatesTest {
    @Test
    void aBoxPointsAlongALine() {
        assertThat(new PositionBuilder()
                        .confine("1", "the top-left box", "r1c1 r1c2")
                        .steps(Technique.POINTING))
                .containsExactlyInAnyOrder("2.6 r1c4-1 r1c5-1 r1c6-1 r1c7-1 r1c8-1 r1c9-1");
        assertThat(new PositionBuilder()
                        .confine("1", "the top-left box", "r1c1 r1c2")
                        .steps(Technique.CLAIMING))
                .isEmpty();
    }

    @Test
    void aLineClaimsABox() {
        assertThat(new PositionBuilder().confine("1", "row 1", "r1c1 r1c2").steps(Technique.CLAIMING))
                .containsExactlyInAnyOrder("2.8 r2c1-1 r2c2-1 r2c3-1 r3c1-1 r3c2-1 r3c3-1");
    }

    @Test
    void aBoxPointsAlongADiagonalOnlyWhereThatIsAHouse() {
        assertThat(new PositionBuilder(Layouts.of(9, Variant.X))
                        .confine("1", "the top-left box", "r1c1 r2c2")
                        .steps(Technique.POINTING))
                .containsExactlyInAnyOrder("2.6 r4c4-1 r5c5-1 r6c6-1 r7c7-1 r8c8-1 r9c9-1");
        assertThat(new PositionBuilder()
                        .confine("1", "the top-left box", "r1c1 r2c2")
                        .steps(Technique.POINTING))
                .isEmpty();
    }

    @Test
    void theDirectFormsOnlyPlaceTheSingleThatIsLeft() {
        assertThat(new PositionBuilder()
                        .confine("1", "the top-left box", "r1c1 r1c2")
                        .confine("1", "the top-middle box", "r1c4 r2c5")
                        .steps(Technique.DIRECT_POINTING))
                .containsExactlyInAnyOrder("1.7 r2c5=1");
        assertThat(new PositionBuilder()
                        .confine("1", "the top-left box", "r1c1 r1c2")
                        .steps(Technique.DIRECT_POINTING))
                .isEmpty();
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c2")
                        .confine("1", "row 2", "r2c1 r2c9")
                        .steps(Technique.DIRECT_CLAIMING))
                .containsExactlyInAnyOrder("1.9 r2c9=1");
    }
}
