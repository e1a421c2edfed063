package dev.ninefold.messaging.trace;

import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.api.trace.TracerProvider;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Provides the tracer, or a no-op one while tracing is off. Quarkus's own would then export nothing but still record
 * every span.
 */
@Singleton
public final class TracerSource {
    private final Tracer tracer;

    TracerSource(Tracer tracer, @ConfigProperty(name = "quarkus.otel.sdk.disabled") boolean off) {
        this.tracer = off ? TracerProvider.noop().get("") : tracer;
    }

    public Tracer tracer() {
        return tracer;
    }
}
