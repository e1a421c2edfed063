package dev.ninefold.gateway.http.routing;

import dev.ninefold.gateway.http.exchange.HttpExchange;
import dev.ninefold.gateway.problem.HttpProblem;
import io.quarkus.vertx.http.runtime.cors.CORSFilter;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.quarkus.vertx.http.runtime.security.SecurityHandlerPriorities;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Lets the gateway's own page through, and refuses pages of sites that are not listed. Quarkus's CORS filter would
 * compare {@code Origin} with the scheme and host that it sees, which a proxy changes, so it gets only the requests of
 * listed sites.
 */
@Singleton
final class OriginFilter {
    private final List<String> listed;
    private final List<Pattern> listedPatterns;

    OriginFilter(@ConfigProperty(name = "quarkus.http.cors.origins") Optional<List<String>> origins) {
        listed = origins.orElse(List.of());
        listedPatterns = CORSFilter.parseAllowedOriginsRegex(origins);
    }

    void install(@Observes Filters filters) {
        filters.register(this::filter, SecurityHandlerPriorities.CORS + 1);
    }

    private void filter(RoutingContext context) {
        HttpExchange exchange = new HttpExchange(context);
        String origin = exchange.header("Origin");
        if (origin.isEmpty() || isOwn(origin, exchange.header("Host"), exchange.header("Sec-Fetch-Site"))) {
            context.request().headers().remove(HttpHeaders.ORIGIN);
        } else if (!isListed(origin)) {
            exchange.refuse(new HttpProblem(
                    HttpProblem.FORBIDDEN,
                    "pages of other sites are refused unless QUARKUS_HTTP_CORS_ORIGINS lists them"));
            return;
        }
        context.next();
    }

    /**
     * {@code Sec-Fetch-Site} decides if it is present, since no page can forge it. Old browsers omit it, as do all over
     * plain HTTP beyond localhost, and then {@code Origin} is compared with {@code Host}.
     */
    static boolean isOwn(String origin, String host, String fetchSite) {
        if (!fetchSite.isEmpty()) {
            return fetchSite.equals("same-origin");
        }
        return origin.equalsIgnoreCase("http://" + host.replaceFirst(":80$", ""))
                || origin.equalsIgnoreCase("https://" + host.replaceFirst(":443$", ""));
    }

    private boolean isListed(String origin) {
        return listed.equals(List.of("*"))
                || listed.contains(origin)
                || CORSFilter.isOriginAllowedByRegex(listedPatterns, origin);
    }
}
