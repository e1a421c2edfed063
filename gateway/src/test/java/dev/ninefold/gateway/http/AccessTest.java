package dev.ninefold.gateway.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AccessTest {
    @Test
    void onlyAGatewayBeyondLoopbackWithNeitherKeysNorLeaveIsOpenByAccident() throws UnknownHostException {
        Access bare = new Access(Optional.empty(), false);
        assertThat(bare.isOpenByAccident("0.0.0.0")).isTrue();
        assertThat(bare.isOpenByAccident("::")).isTrue();
        assertThat(bare.isOpenByAccident("127.0.0.1")).isFalse();
        assertThat(new Access(Optional.of(List.of(" ")), false).isOpenByAccident("0.0.0.0"))
                .isTrue();
        assertThat(new Access(Optional.of(List.of("key")), false).isOpenByAccident("0.0.0.0"))
                .isFalse();
        assertThat(new Access(Optional.empty(), true).isOpenByAccident("0.0.0.0"))
                .isFalse();
    }
}
