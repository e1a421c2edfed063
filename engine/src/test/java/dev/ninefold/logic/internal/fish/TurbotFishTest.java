package dev.ninefold.logic.internal.fish;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class TurbotFishTest {
    @Test
    void aSkyscraperClearsWhatSeesBothTips() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 5", "r5c1 r5c5")
                        .taught(Technique.SKYSCRAPER))
                .containsOnly("4.0 r2c5-1 r3c5-1 r4c4-1 r6c4-1");
    }

    @Test
    void aKiteIsTiedInABox() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c2 r1c7")
                        .confine("1", "column 1", "r2c1 r7c1")
                        .taught(Technique.TWO_STRING_KITE))
                .containsOnly("4.1 r7c7-1");
    }

    @Test
    void aTurbotFishMayHaveAPairInABox() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c7")
                        .confine("1", "the bottom-left box", "r7c1 r9c3")
                        .taught(Technique.TURBOT_FISH))
                .containsOnly("4.2 r9c7-1");
    }

    @Test
    void eachNameKeepsToItsShape() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 5", "r5c1 r5c5")
                        .taught(Technique.TWO_STRING_KITE))
                .isEmpty();
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c2 r1c7")
                        .confine("1", "column 1", "r2c1 r7c1")
                        .taught(Technique.SKYSCRAPER))
                .isEmpty();
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c7")
                        .confine("1", "the bottom-left box", "r7c1 r9c3")
                        .taught(Technique.SKYSCRAPER))
                .isEmpty();
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 5", "r5c1 r5c4")
                        .taught(Technique.SKYSCRAPER))
                .isEmpty();
    }

    @Test
    void aThirdPlaceOrPairsThatDoNotMeetGiveNothing() {
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 5", "r5c1 r5c5 r5c9")
                        .taught(Technique.TURBOT_FISH))
                .isEmpty();
        assertThat(new PositionBuilder()
                        .confine("1", "row 1", "r1c1 r1c4")
                        .confine("1", "row 5", "r5c2 r5c5")
                        .taught(Technique.TURBOT_FISH))
                .isEmpty();
    }
}
