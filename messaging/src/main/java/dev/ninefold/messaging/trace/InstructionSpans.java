package dev.ninefold.messaging.trace;

import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.Tracer;
import java.util.List;
import org.apache.kafka.common.header.Headers;

/** The spans of one instruction to a worker: one in the trace of each request that it serves. */
public final class InstructionSpans {
    private final List<Span> spans;

    /** Starts them. An instruction that belongs to no trace gets none. */
    public InstructionSpans(Tracer tracer, Headers instruction, String name) {
        spans = TraceParents.read(instruction).stream()
                .map(parent -> tracer.spanBuilder(name)
                        .setParent(parent)
                        .setSpanKind(SpanKind.CONSUMER)
                        .startSpan())
                .toList();
    }

    public InstructionSpans with(String attribute, Object value) {
        spans.forEach(span -> span.setAttribute("ninefold." + attribute, value.toString()));
        return this;
    }

    public void end() {
        spans.forEach(Span::end);
    }
}
