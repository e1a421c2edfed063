package dev.ninefold.gateway.http.routing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ninefold.gateway.limits.ApiKeys;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class AuthenticatorTest {
    private static ApiKeys keys(String... keys) {
        return new ApiKeys(Optional.of(List.of(keys)));
    }

    @Test
    void onlyAGatewayBeyondLoopbackWithNeitherKeysNorTheOpenSettingIsOpenByAccident() throws UnknownHostException {
        Authenticator bare = new Authenticator(keys(), false, Optional.empty());
        assertThat(bare.isOpenByAccident("0.0.0.0")).isTrue();
        assertThat(bare.isOpenByAccident("::")).isTrue();
        assertThat(bare.isOpenByAccident("127.0.0.1")).isFalse();
        assertThat(new Authenticator(keys(" "), false, Optional.empty()).isOpenByAccident("0.0.0.0"))
                .isTrue();
        assertThat(new Authenticator(keys("key"), false, Optional.empty()).isOpenByAccident("0.0.0.0"))
                .isFalse();
        assertThat(new Authenticator(keys(), true, Optional.empty()).isOpenByAccident("0.0.0.0"))
                .isFalse();
    }

    @Test
    void anOpenGatewayAnswersToAnyNameUnlessItIsGivenSome() {
        assertThat(new Authenticator(keys(), true, Optional.empty()).acceptsHost("example.org"))
                .isTrue();
        Authenticator named = new Authenticator(keys(), true, Optional.of(List.of("gateway")));
        assertThat(List.of("Gateway", "localhost", "127.0.0.1", "[::1]")).allMatch(named::acceptsHost);
        assertThat(List.of("example.org", "localhost.example.org", "127.0.0.1.example.org"))
                .noneMatch(named::acceptsHost);
    }
}
