package dev.ninefold.logic.internal.chain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.logic.PositionBuilder;
import dev.ninefold.logic.Technique;
import org.junit.jupiter.api.Test;

class DynamicForcingChainTest {
    @Test
    void eliminationsOpenNewSingles() {
        PositionBuilder sketch = new PositionBuilder().cells("r1c1=19 r1c2=12 r1c4=123 r1c5=123");
        assertThat(sketch.steps(Technique.DYNAMIC_FORCING_CHAIN)).anyMatch(step -> step.endsWith(" r1c1-1"));
        assertThat(sketch.steps(Technique.FORCING_CHAIN)).isEmpty();
    }

    @Test
    void onlyThePlusFormUsesAPairThatTheAssumptionMakes() {
        PositionBuilder sketch = new PositionBuilder().cells("r1c1=19 r1c2=123 r1c4=123 r1c5=123");
        assertThat(sketch.steps(Technique.DYNAMIC_FORCING_CHAIN_PLUS)).anyMatch(step -> step.endsWith(" r1c1-1"));
        assertThat(sketch.steps(Technique.DYNAMIC_FORCING_CHAIN)).isEmpty();
    }
}
