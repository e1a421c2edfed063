package dev.ninefold.logic.internal.aic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;

class InferenceChainTest {

    @Test
    void aChainMayChangeDigitsAndEndOnAnother() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("2", "column 4", "r1c4 r5c4")
                        .confine("3", "row 5", "r5c4 r5c1")
                        .taught(Technique.AIC))
                .containsOnly("6.1 r1c1-3 r5c1-1");
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("2", "column 4", "r1c4 r5c4")
                        .confine("3", "row 5", "r5c4 r5c2")
                        .taught(Technique.AIC))
                .isEmpty();
    }

    @Test
    void aLoopIsOneStepWithWhatEachOfItsWeakLinksRemoves() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c5=23 r5c5=34 r5c1=14")
                        .taught(Technique.AIC))
                .singleElement(InstanceOfAssertFactories.STRING)
                .contains("r1c9-2", "r9c5-3", "r5c9-4", "r9c1-1");
    }

    @Test
    void placesInOneBoxCountAsOneNode() {
        PositionBuilder position = new PositionBuilder().confine("1", "column 5", "r2c5 r8c5");
        assertThat(position.confine("1", "row 1", "r1c1 r1c4 r1c6").taught(Technique.AIC))
                .containsOnly("6.1 r8c1-1");
        assertThat(new PositionBuilder()
                        .confine("1", "column 5", "r2c5 r8c5")
                        .confine("1", "row 1", "r1c1 r1c4 r1c7")
                        .taught(Technique.AIC))
                .isEmpty();
    }

    @Test
    void anAlmostLockedSetIsALink() {
        assertThat(new PositionBuilder()
                        .confine("1", "column 1", "r1c1 r5c1")
                        .cells("r5c5=123 r5c6=23")
                        .confine("2", "column 9", "r5c9 r9c9")
                        .confine("1", "row 9", "r9c9 r9c4")
                        .taught(Technique.AIC))
                .contains("6.9 r1c4-1");
        assertThat(new PositionBuilder()
                        .confine("1", "column 1", "r1c1 r5c1")
                        .cells("r5c5=123 r5c6=234")
                        .confine("2", "column 9", "r5c9 r9c9")
                        .confine("1", "row 9", "r9c9 r9c4")
                        .taught(Technique.AIC))
                .noneMatch(step -> step.contains("r1c4-1"));
    }

    @Test
    void threeSetsAreAWingAndFourAChain() {
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c5=235 r1c6=35 r5c5=13")
                        .taught(Technique.ALS_XY_WING))
                .isEmpty();
        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c5=235 r1c6=25 r5c5=13")
                        .taught(Technique.ALS_XY_WING))
                .contains("6.5 r5c1-1");

        assertThat(new PositionBuilder()
                        .cells("r1c1=12 r1c5=235 r1c6=25 r5c5=34 r5c9=14")
                        .taught(Technique.ALS_CHAIN))
                .contains("6.6 r1c9-1 r5c1-1");
    }

    @Test
    void aBlossomNeedsAPetalForEveryCandidateOfItsStem() {
        assertThat(new PositionBuilder().cells("r5c5=12 r5c1=19 r1c5=29").taught(Technique.DEATH_BLOSSOM))
                .contains("7.4 r1c1-9");
        assertThat(new PositionBuilder()
                        .cells("r5c5=123 r5c1=19 r2c5=29 r4c4=38 r4c6=89")
                        .taught(Technique.DEATH_BLOSSOM))
                .noneMatch(step -> step.contains("r2c1-9"));
        assertThat(new PositionBuilder()
                        .cells("r2c2=123 r2c7=19 r2c8=29 r1c1=38 r1c3=89")
                        .taught(Technique.DEATH_BLOSSOM))
                .anyMatch(step -> step.contains("r2c1-9"));
    }
}
