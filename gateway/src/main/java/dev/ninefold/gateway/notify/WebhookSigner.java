package dev.ninefold.gateway.notify;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Makes the header {@code webhook-signature} of Standard Webhooks. */
final class WebhookSigner {
    private static final String ALGORITHM = "HmacSHA256";
    private static final int MIN_KEY_BYTES = 24;

    private final List<SecretKeySpec> keys;

    /**
     * Takes secrets in base64, each with or without {@code whsec_} before it. With several, a receiver may check any.
     *
     * @throws IllegalArgumentException if one is not base64
     */
    WebhookSigner(List<String> secrets) {
        keys = secrets.stream()
                .map(secret -> new SecretKeySpec(
                        Base64.getDecoder().decode(secret.strip().replaceFirst("^whsec_", "")), ALGORITHM))
                .toList();
    }

    boolean hasShortKey() {
        return keys.stream().anyMatch(key -> key.getEncoded().length < MIN_KEY_BYTES);
    }

    String sign(String id, long timestamp, byte[] body) {
        List<String> signatures = new ArrayList<>();
        for (SecretKeySpec key : keys) {
            try {
                Mac mac = Mac.getInstance(ALGORITHM);
                mac.init(key);
                mac.update((id + "." + timestamp + ".").getBytes(StandardCharsets.UTF_8));
                signatures.add("v1," + Base64.getEncoder().encodeToString(mac.doFinal(body)));
            } catch (GeneralSecurityException e) {
                throw new IllegalStateException("every JDK has " + ALGORITHM, e);
            }
        }
        return String.join(" ", signatures);
    }
}
