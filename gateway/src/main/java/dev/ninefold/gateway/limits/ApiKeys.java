package dev.ninefold.gateway.limits;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The setting {@code ninefold.api-keys}. */
@Singleton
public final class ApiKeys {
    private final List<String> accepted;

    public ApiKeys(@ConfigProperty(name = "ninefold.api-keys") Optional<List<String>> entries) {
        accepted =
                entries.orElse(List.of()).stream().filter(key -> !key.isBlank()).toList();
    }

    /** The keys that clients may send, which are the entries that are not blank. Empty if no key is needed. */
    public List<String> accepted() {
        return accepted;
    }
}
