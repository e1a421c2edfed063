package dev.ninefold.gateway.health;

import io.quarkus.vertx.http.runtime.filters.Filters;
import io.vertx.core.http.HttpHeaders;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/**
 * Gives the metrics in Prometheus's plain format to a client that names none. KEDA sends no {@code Accept} and reads
 * only that format, while Quarkus would answer in OpenMetrics, whose exemplars are errors to it.
 */
@Singleton
final class MetricsFormatFilter {
    void register(@Observes Filters filters) {
        filters.register(
                context -> {
                    if ("/q/metrics".equals(context.request().path())
                            && !context.request().headers().contains(HttpHeaders.ACCEPT)) {
                        context.request().headers().set(HttpHeaders.ACCEPT, "text/plain");
                    }
                    context.next();
                },
                1);
    }
}
