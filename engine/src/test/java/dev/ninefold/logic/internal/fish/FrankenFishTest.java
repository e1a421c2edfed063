package dev.ninefold.logic.internal.fish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class FrankenFishTest {

    @Test
    void aBoxMayBeABase() {
        assertThat(new PositionBuilder()
                        .confine("1", "the top-left box", "r1c1 r2c2")
                        .confine("1", "row 5", "r5c1 r5c5")
                        .confine("1", "row 8", "r8c2 r8c5")
                        .taught(Technique.FRANKEN_FISH))
                .anyMatch(step -> step.startsWith("6.5 ") && step.contains("r1c5-1") && step.contains("r9c1-1"));
    }

    @Test
    void aFinLeavesOnlyTheTargetsThatSeeIt() {
        assertThat(new PositionBuilder()
                        .confine("1", "the top-left box", "r1c1 r2c2")
                        .confine("1", "row 5", "r5c1 r5c5 r5c6")
                        .confine("1", "row 8", "r8c2 r8c5")
                        .taught(Technique.FRANKEN_FISH))
                .contains("6.5 r4c5-1 r6c5-1")
                .noneMatch(step -> step.contains("r9c5-1"));
    }

    @Test
    void basesThatNeedOneCoverMoreAreNoFish() {
        assertThat(new PositionBuilder()
                        .confine("1", "the top-left box", "r1c1 r2c2 r3c3")
                        .confine("1", "row 5", "r5c1 r5c5")
                        .confine("1", "row 8", "r8c2 r8c9")
                        .taught(Technique.FRANKEN_FISH))
                .isEmpty();
    }
}
