package dev.ninefold.gateway.limits;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PassingBytesTest {
    private static final long SHARE = 64_000;

    @Test
    void aKeyThatHasWrittenItsPartWaitsAloneForTheNextPeriod() {
        PassingBytes passing = new PassingBytes();
        assertThat(passing.allows("a", SHARE, 0)).isTrue();
        passing.add("a", 1001);
        assertThat(passing.allows("a", SHARE, 1)).isFalse();
        assertThat(passing.allows("b", SHARE, 1)).isTrue();
        assertThat(passing.allows("a", SHARE, PassingBytes.PERIOD.toNanos())).isTrue();
    }
}
