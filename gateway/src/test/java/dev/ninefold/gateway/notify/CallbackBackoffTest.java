package dev.ninefold.gateway.notify;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallbackBackoffTest {
    @ParameterizedTest
    @CsvSource({
        "0,'',0,1",
        "-5,'',0,1",
        "60,'',0,30",
        "60,'',1,45",
        "86400,'',0,3600",
        "0,120,0,120",
        "0,999999999,0,3600",
        "10,tomorrow,0,5"
    })
    void backsOffWithTheTimeSinceTheEnd(long sinceEnd, String retryAfter, double chance, long pause) {
        assertThat(CallbackBackoff.pause(Duration.ofSeconds(sinceEnd), retryAfter, chance))
                .hasSeconds(pause);
    }
}
