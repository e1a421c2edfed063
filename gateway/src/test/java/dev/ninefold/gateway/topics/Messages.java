package dev.ninefold.gateway.topics;

import dev.ninefold.testing.Samples;
import io.opentelemetry.api.trace.Span;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Messages as the reader makes them. */
final class Messages {
    private Messages() {}

    static OpenMessage at(long offset, String json, AtomicLong held) {
        return new OpenMessage(
                new ConsumerRecord<>("requests", 0, offset, null, json.getBytes(StandardCharsets.UTF_8)),
                Span.getInvalid(),
                held);
    }

    static SmallRequest small(String operation, String options) throws IOException {
        OpenMessage message = at(
                0,
                "{\"operation\":\"%s\",\"options\":{%s},\"puzzles\":[\"%s\"]}"
                        .formatted(operation, options, Samples.PUZZLE),
                new AtomicLong());
        return SmallRequest.of(
                        message, TopicRequest.of(UUID.randomUUID().toString(), RequestJson.parse(message.value())))
                .orElseThrow();
    }
}
