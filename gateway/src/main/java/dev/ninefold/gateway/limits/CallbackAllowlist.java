package dev.ninefold.gateway.limits;

import dev.ninefold.gateway.problem.HttpProblem;
import jakarta.inject.Singleton;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The hosts that callbacks may go to. Without this list, a client could reach anything on the gateway's network. */
@Singleton
public final class CallbackAllowlist {
    private static final int MAX_URL = 2000;
    private static final int MAX_PORT = 65_535;
    private static final Map<String, Integer> USUAL_PORTS = Map.of("http", 80, "https", 443);

    private final List<String> hosts;

    /** Each entry is a name or an address. One without a port allows every port. */
    CallbackAllowlist(@ConfigProperty(name = "ninefold.callback.hosts") Optional<List<String>> hosts) {
        this.hosts = hosts.orElse(List.of()).stream()
                .map(host -> host.strip().toLowerCase(Locale.ROOT))
                .filter(host -> !host.isEmpty())
                .toList();
    }

    public boolean isEmpty() {
        return hosts.isEmpty();
    }

    /** The URL, or an {@link HttpProblem} if it may not be called. */
    public URI require(String url) {
        if (hosts.isEmpty()) {
            throw refusal(
                    "this gateway makes no callbacks until NINEFOLD_CALLBACK_HOSTS lists the hosts that it may call");
        } else if (url.length() > MAX_URL) {
            throw refusal("a callback may have " + MAX_URL + " characters");
        }
        URI address = parse(url);
        String host = address.getHost().toLowerCase(Locale.ROOT);
        int port = address.getPort() < 0 ? usualPort(address) : address.getPort();
        if (!hosts.contains(host) && !hosts.contains(host + ":" + port)) {
            throw refusal("the callback's host " + host + ":" + port + " is not in NINEFOLD_CALLBACK_HOSTS");
        }
        return address;
    }

    private static URI parse(String url) {
        try {
            URI address = new URI(url);
            if (usualPort(address) > 0
                    && address.getHost() != null
                    && address.getUserInfo() == null
                    && address.getPort() <= MAX_PORT) {
                return address;
            }
        } catch (URISyntaxException e) {
            // Gets the same answer as a URL of another kind.
        }
        throw refusal("a callback is an http or https URL with a host, and with no user or password");
    }

    private static int usualPort(URI address) {
        return USUAL_PORTS.getOrDefault(String.valueOf(address.getScheme()).toLowerCase(Locale.ROOT), 0);
    }

    private static HttpProblem refusal(String reason) {
        return new HttpProblem(HttpProblem.BAD_REQUEST, reason);
    }
}
