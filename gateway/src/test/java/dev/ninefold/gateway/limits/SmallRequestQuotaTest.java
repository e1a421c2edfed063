package dev.ninefold.gateway.limits;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class SmallRequestQuotaTest {
    private static final long SHARE = 64_000;

    @Test
    void aKeyThatHasWrittenItsPartWaitsAloneForTheNextPeriod() {
        SmallRequestQuota quota = new SmallRequestQuota();
        assertThat(quota.allows("a", SHARE, 0)).isTrue();
        quota.add("a", 1001);
        assertThat(quota.allows("a", SHARE, 1)).isFalse();
        assertThat(quota.allows("b", SHARE, 1)).isTrue();
        assertThat(quota.allows("a", SHARE, SmallRequestQuota.PERIOD.toNanos())).isTrue();
    }
}
