package dev.ninefold.gateway.http.routing;

import dev.ninefold.gateway.http.exchange.Digests;
import dev.ninefold.gateway.http.exchange.HttpExchange;
import dev.ninefold.gateway.limits.ApiKeys;
import dev.ninefold.gateway.problem.HttpProblem;
import dev.ninefold.messaging.process.StartupFailure;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Decides who is calling. With no keys configured, everyone is the same owner. */
@Singleton
final class Authenticator {
    private static final String SCHEME = "Bearer ";
    private static final Pattern LOCAL_NAME = Pattern.compile("(?i)|localhost|127\\.\\d+\\.\\d+\\.\\d+|\\[::1]");

    private final List<String> owners;
    private final boolean open;
    private final List<String> hosts;

    Authenticator(
            ApiKeys keys,
            @ConfigProperty(name = "ninefold.open", defaultValue = "false") boolean open,
            @ConfigProperty(name = "ninefold.hosts") Optional<List<String>> hosts) {
        owners = keys.accepted().stream().map(Authenticator::owner).toList();
        this.open = open;
        this.hosts = hosts.orElse(List.of());
    }

    /** Runs before the server listens. */
    void refuseToBeOpenByAccident(
            @Observes @Priority(0) StartupEvent event, @ConfigProperty(name = "quarkus.http.host") String host)
            throws UnknownHostException {
        if (isOpenByAccident(host)) {
            StartupFailure.halt("a gateway on " + host
                    + " needs keys in NINEFOLD_API_KEYS, or NINEFOLD_OPEN=true to let anyone use it");
        }
    }

    boolean isOpenByAccident(String host) throws UnknownHostException {
        return owners.isEmpty() && !open && !InetAddress.getByName(host).isLoopbackAddress();
    }

    /**
     * Guards against DNS rebinding. A site can point its own name at 127.0.0.1, and then only the host name tells its
     * pages from this gateway's own.
     */
    boolean acceptsHost(String host) {
        return (open && hosts.isEmpty())
                || LOCAL_NAME.matcher(host).matches()
                || hosts.stream().map(String::strip).anyMatch(host::equalsIgnoreCase);
    }

    /** A digest of the caller's key, which is what the journal stores. */
    String owner(HttpExchange exchange) {
        if (owners.isEmpty()) {
            if (!acceptsHost(exchange.host())) {
                throw new HttpProblem(
                        HttpProblem.FORBIDDEN,
                        "without keys, this gateway answers only as localhost and to the names in NINEFOLD_HOSTS");
            }
            return "";
        }
        String header = exchange.header("Authorization");
        String caller = header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                ? owner(header.substring(SCHEME.length()))
                : "";
        boolean known = false;
        for (String owner : owners) {
            known |= MessageDigest.isEqual(
                    owner.getBytes(StandardCharsets.UTF_8), caller.getBytes(StandardCharsets.UTF_8));
        }
        if (!known) {
            throw new HttpProblem(HttpProblem.UNAUTHORIZED, "send a valid key as 'Authorization: Bearer KEY'");
        }
        return caller;
    }

    private static String owner(String key) {
        return Digests.of("key", key.strip());
    }
}
