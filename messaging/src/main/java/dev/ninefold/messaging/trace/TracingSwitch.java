package dev.ninefold.messaging.trace;

import io.smallrye.config.ConfigSourceContext;
import io.smallrye.config.ConfigSourceFactory;
import io.smallrye.config.PropertiesConfigSource;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.spi.ConfigSource;

/** Turns OpenTelemetry on once an endpoint is set. Left to itself, Quarkus sends to a collector on localhost. */
public final class TracingSwitch implements ConfigSourceFactory {
    /** Above the modules' own settings, and below the user's. */
    private static final int ORDINAL = 200;

    @Override
    public Iterable<ConfigSource> getConfigSources(ConfigSourceContext context) {
        boolean hasEndpoint = Stream.of(
                        "quarkus.otel.exporter.otlp.endpoint", "quarkus.otel.exporter.otlp.traces.endpoint")
                .map(context::getValue)
                .anyMatch(value -> value != null
                        && value.getValue() != null
                        && !value.getValue().isBlank()
                        && value.getSourceOrdinal() > ORDINAL);
        return List.of(new PropertiesConfigSource(
                Map.of("quarkus.otel.sdk.disabled", Boolean.toString(!hasEndpoint)), "tracing switch", ORDINAL));
    }
}
