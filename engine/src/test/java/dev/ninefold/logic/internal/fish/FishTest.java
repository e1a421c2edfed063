package dev.ninefold.logic.internal.fish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.grid.Variant;
import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import dev.ninefold.testing.Layouts;
import org.junit.jupiter.api.Test;

class FishTest {
    @Test
    void anXWingClearsItsCrossingLines() {
        assertThat(new PositionBuilder(Layouts.of(4))
                        .confine("1", "row 1", "r1c1 r1c3")
                        .confine("1", "row 3", "r3c1 r3c3")
                        .steps(Technique.X_WING))
                .containsExactlyInAnyOrder("3.2 r2c1-1 r2c3-1 r4c1-1 r4c3-1", "3.2 r2c1-1 r2c3-1 r4c1-1 r4c3-1");
    }

    @Test
    void aSwordfishNeedsOnlyTwoPlacesInEachLine() {
        assertThat(new PositionBuilder()
                        .confine("1", "column 1", "r1c1 r4c1")
                        .confine("1", "column 4", "r4c4 r7c4")
                        .confine("1", "column 7", "r1c7 r7c7")
                        .steps(Technique.SWORDFISH))
                .singleElement()
                .asString()
                .startsWith("3.8 r1c2-1 r1c3-1 r1c5-1")
                .endsWith("r7c9-1");
    }

    @Test
    void aFinSpoilsIt() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c5")
                        .confine("1", "row 5", "r5c1 r5c5 r5c6")
                        .steps(Technique.X_WING))
                .isEmpty();
    }

    @Test
    void aFishStaysInItsOwnGridOfASamurai() {
        assertThat(new PositionBuilder(Layouts.of(9, Variant.SAMURAI))
                        .confine("1", "row 7 of the top-left grid", "r7c1 r7c7")
                        .confine("1", "row 1 of the top-left grid", "r1c1 r1c7")
                        .steps(Technique.X_WING))
                .singleElement()
                .asString()
                .endsWith("r9c1-1 r9c7-1");
    }

    @Test
    void aFishMayLieAcrossTheLayersOfACube() {
        assertThat(new PositionBuilder(Layouts.of(9, Variant.CUBE))
                        .confine("1", "row 1 of layer 1", "l1r1c1 l1r1c5")
                        .confine("1", "row 1 of layer 5", "l5r1c1 l5r1c5")
                        .steps(Technique.X_WING))
                .singleElement()
                .asString()
                .startsWith("3.2 l2r1c1-1 l2r1c5-1 l3r1c1-1");
    }
}
