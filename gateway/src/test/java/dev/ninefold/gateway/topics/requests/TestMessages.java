package dev.ninefold.gateway.topics.requests;

import dev.ninefold.testing.Samples;
import io.opentelemetry.api.trace.Span;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Messages as the reader makes them. */
final class TestMessages {
    private TestMessages() {}

    static PendingMessage at(long offset, String json, AtomicLong held) {
        return new PendingMessage(
                new ConsumerRecord<>("requests", 0, offset, null, json.getBytes(StandardCharsets.UTF_8)),
                Span.getInvalid(),
                held);
    }

    static SingleChunkRequest small(String operation, String options) throws IOException {
        PendingMessage message = at(
                0,
                "{\"operation\":\"%s\",\"options\":{%s},\"puzzles\":[\"%s\"]}"
                        .formatted(operation, options, Samples.PUZZLE),
                new AtomicLong());
        return SingleChunkRequest.of(
                        message, TopicRequest.of(UUID.randomUUID().toString(), RequestJson.parse(message.value())))
                .orElseThrow();
    }
}
