package dev.ninefold.gateway.limits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ninefold.gateway.problem.HttpProblem;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CallbackAllowlistTest {
    private final CallbackAllowlist hosts =
            new CallbackAllowlist(Optional.of(List.of("Hooks.example", " other.example:443", "[::1]:9000")));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://hooks.example:81/a?b=c",
                "HTTPS://HOOKS.EXAMPLE",
                "https://other.example/",
                "http://[::1]:9000/"
            })
    void takesAListedHost(String url) {
        assertThat(hosts.require(url)).isEqualTo(URI.create(url));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://other.example/",
                "http://a.hooks.example/",
                "http://hooks.example.test/",
                "http://hooks.example@a.test/",
                "http://me@hooks.example/",
                "http://a.test#@hooks.example/",
                "ftp://hooks.example/",
                "http://hooks.example:99999/",
                "hooks.example",
                "http://hooks.example/a b",
                ""
            })
    void refusesAnyOther(String url) {
        assertThatThrownBy(() -> hosts.require(url))
                .isInstanceOfSatisfying(
                        HttpProblem.class,
                        problem -> assertThat(problem.status()).isEqualTo(400));
    }

    @Test
    void withNoneListedItNamesTheSetting() {
        assertThatThrownBy(() -> new CallbackAllowlist(Optional.empty()).require("http://hooks.example/"))
                .hasMessageContaining("NINEFOLD_CALLBACK_HOSTS");
    }
}
