package dev.ninefold.messaging.trace;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.propagation.TextMapGetter;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;

/** Passes a span to other processes as the text of the W3C header {@code traceparent}. */
public final class TraceParents {
    private static final String HEADER = "traceparent";

    private static final TextMapGetter<String> GETTER = new TextMapGetter<>() {
        @Override
        public Iterable<String> keys(String text) {
            return List.of(HEADER);
        }

        @Override
        public @Nullable String get(@Nullable String text, String key) {
            return key.equals(HEADER) ? text : null;
        }
    };

    private TraceParents() {}

    /** Empty unless the span is being recorded. */
    public static Optional<String> of(Span span) {
        if (!span.isRecording()) {
            return Optional.empty();
        }
        Map<String, String> fields = new HashMap<>();
        W3CTraceContextPropagator.getInstance()
                .inject(Context.root().with(span), fields, (_, key, value) -> fields.put(key, value));
        return Optional.ofNullable(fields.get(HEADER));
    }

    /** A record that does the work of several requests has the header once for each. */
    public static void write(List<String> parents, Headers headers) {
        parents.forEach(parent -> headers.add(HEADER, parent.getBytes(StandardCharsets.US_ASCII)));
    }

    public static List<Context> read(Headers headers) {
        List<Context> parents = new ArrayList<>(0);
        for (Header header : headers.headers(HEADER)) {
            if (header.value() != null) {
                parents.add(W3CTraceContextPropagator.getInstance()
                        .extract(Context.root(), new String(header.value(), StandardCharsets.US_ASCII), GETTER));
            }
        }
        return parents;
    }
}
