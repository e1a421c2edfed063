package dev.ninefold.gateway.cleanup;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompactionPaceTest {
    private static final Instant START = Instant.ofEpochSecond(1_800_000_000);

    private final CompactionPace pace = new CompactionPace(START);

    @Test
    void anErasureJustBeforeARestartIsSeenThrough() {
        assertThat(pace.isHurried(START.minus(Duration.ofHours(1)), START)).isFalse();
        assertThat(pace.isHurried(START.minusSeconds(10), START)).isTrue();
        assertThat(pace.isHurried(START.minusSeconds(10), START.plus(Duration.ofHours(1))))
                .isFalse();
    }

    @Test
    void constantSmallErasuresHurryAThirdOfTheTime() {
        long hurried = IntStream.range(0, 3600)
                .mapToObj(START::plusSeconds)
                .filter(now -> pace.isHurried(now, now))
                .count();
        assertThat(hurried).isEqualTo(1200);
    }

    @Test
    void smallAmountsAddUp() {
        pace.noteFreed(CompactionPace.WORTH_HURRYING / 2);
        assertThat(pace.isHurried(Instant.EPOCH, START)).isFalse();
        pace.noteFreed(CompactionPace.WORTH_HURRYING / 2);
        assertThat(pace.isHurried(Instant.EPOCH, START)).isTrue();
    }
}
