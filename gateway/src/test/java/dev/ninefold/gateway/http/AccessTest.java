package dev.ninefold.gateway.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AccessTest {
    @Test
    void onlyAGatewayBeyondLoopbackWithNeitherKeysNorLeaveIsOpenByAccident() throws UnknownHostException {
        Access bare = new Access(Optional.empty(), false, Optional.empty());
        assertThat(bare.isOpenByAccident("0.0.0.0")).isTrue();
        assertThat(bare.isOpenByAccident("::")).isTrue();
        assertThat(bare.isOpenByAccident("127.0.0.1")).isFalse();
        assertThat(new Access(Optional.of(List.of(" ")), false, Optional.empty()).isOpenByAccident("0.0.0.0"))
                .isTrue();
        assertThat(new Access(Optional.of(List.of("key")), false, Optional.empty()).isOpenByAccident("0.0.0.0"))
                .isFalse();
        assertThat(new Access(Optional.empty(), true, Optional.empty()).isOpenByAccident("0.0.0.0"))
                .isFalse();
    }

    @Test
    void anOpenGatewayAnswersToAnyNameUnlessItIsGivenSome() {
        assertThat(new Access(Optional.empty(), true, Optional.empty()).answersTo("example.org"))
                .isTrue();
        Access named = new Access(Optional.empty(), true, Optional.of(List.of("gateway")));
        assertThat(List.of("Gateway", "localhost", "127.0.0.1", "[::1]")).allMatch(named::answersTo);
        assertThat(List.of("example.org", "localhost.example.org", "127.0.0.1.example.org"))
                .noneMatch(named::answersTo);
    }
}
