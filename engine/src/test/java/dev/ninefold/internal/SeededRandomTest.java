package dev.ninefold.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeededRandomTest {
    @Test
    void drawsSplitMix64() {
        SeededRandom random = new SeededRandom(0, 0);
        assertThat(random.nextLong()).isEqualTo(0xE220A8397B1DCDAFL);
        assertThat(random.nextLong()).isEqualTo(0x6E789E6AA1B965F4L);
    }

    @Test
    void neighbouringStreamsShuffleEvenly() {
        Map<String, Long> orders = IntStream.range(0, 24_000)
                .mapToObj(i -> Arrays.toString(new SeededRandom(i % 100, i / 100).permutation(4)))
                .collect(Collectors.groupingBy(order -> order, Collectors.counting()));
        assertThat(orders.values()).hasSize(24).allMatch(count -> count > 880 && count < 1120);
    }
}
