package dev.ninefold.gateway.notify;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;

class WebhookSignerTest {
    /** The expected values are from {@code openssl dgst -sha256 -hmac}. */
    @Test
    void signsWithEachSecret() {
        WebhookSigner signer = new WebhookSigner(List.of("whsec_b25l", " dHdv"));

        assertThat(signer.sign("msg_1", 1700000000, "{}".getBytes(StandardCharsets.UTF_8)))
                .isEqualTo(
                        "v1,uWNcw3bZ6GUMNo0kysLXWLk+dF3W0VPFNy2xj3DVRFw= v1,9oJyaUBE4bX1x8RkgfWmtnz2y5Q8MaJFPprpzbWtocU=");
    }
}
