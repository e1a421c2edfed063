package dev.ninefold.logic.internal.fish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class FinnedFishTest {
    @Test
    void aFinnedXWingClearsOnlyWhatSeesTheFin() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 5", "r5c1 r5c4 r5c5")
                        .taught(Technique.FINNED_X_WING))
                .containsOnly("4.3 r4c4-1 r6c4-1");
    }

    @Test
    void aSashimiFishNeedsNoCornerBesideItsFins() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 5", "r5c1 r5c5 r5c6")
                        .taught(Technique.FINNED_X_WING))
                .containsOnly("4.3 r4c4-1 r6c4-1");
    }

    @Test
    void largerFishHaveFinsToo() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 5", "r5c4 r5c7")
                        .confine("1", "row 9", "r9c1 r9c7 r9c8")
                        .taught(Technique.FINNED_SWORDFISH))
                .containsOnly("4.9 r7c7-1 r8c7-1");
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 4", "r4c4 r4c7")
                        .confine("1", "row 5", "r5c2 r5c7")
                        .confine("1", "row 9", "r9c1 r9c2 r9c3")
                        .taught(Technique.FINNED_JELLYFISH))
                .containsOnly("5.5 r7c1-1 r7c2-1 r8c1-1 r8c2-1");
    }

    @Test
    void finsInTwoBoxesOrNoFinAtAllGiveNothing() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 5", "r5c1 r5c4 r5c5 r5c9")
                        .taught(Technique.FINNED_X_WING))
                .isEmpty();
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 5", "r5c1 r5c4")
                        .taught(Technique.FINNED_X_WING))
                .isEmpty();
    }
}
