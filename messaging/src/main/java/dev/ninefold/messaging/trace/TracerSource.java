package dev.ninefold.messaging.trace;

import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.api.trace.TracerProvider;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Gives the tracer. While tracing is off, Quarkus's own exports nothing but still records every span. */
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
