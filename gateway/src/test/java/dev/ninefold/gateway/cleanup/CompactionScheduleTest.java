package dev.ninefold.gateway.cleanup;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompactionScheduleTest {
    private static final Instant START = Instant.ofEpochSecond(1_800_000_000);

    private final CompactionSchedule schedule = new CompactionSchedule(START);

    @Test
    void anErasureJustBeforeARestartIsStillCompactedFast() {
        assertThat(schedule.isFast(START.minus(Duration.ofHours(1)), START)).isFalse();
        assertThat(schedule.isFast(START.minusSeconds(10), START)).isTrue();
        assertThat(schedule.isFast(START.minusSeconds(10), START.plus(Duration.ofHours(1))))
                .isFalse();
    }

    @Test
    void constantSmallErasuresKeepCompactionFastAThirdOfTheTime() {
        long fastSeconds = IntStream.range(0, 3600)
                .mapToObj(START::plusSeconds)
                .filter(now -> schedule.isFast(now, now))
                .count();
        assertThat(fastSeconds).isEqualTo(1200);
    }

    @Test
    void smallAmountsAddUp() {
        schedule.noteFreed(CompactionSchedule.FAST_THRESHOLD_BYTES / 2);
        assertThat(schedule.isFast(Instant.EPOCH, START)).isFalse();
        schedule.noteFreed(CompactionSchedule.FAST_THRESHOLD_BYTES / 2);
        assertThat(schedule.isFast(Instant.EPOCH, START)).isTrue();
    }
}
