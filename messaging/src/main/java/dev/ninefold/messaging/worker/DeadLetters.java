package dev.ninefold.messaging.worker;

import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topics;
import dev.ninefold.messaging.wire.Note;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.jboss.logging.Logger;

/** Sets aside a record that cannot be read or run, and fails its job with the reason, so that the job does not hang. */
@Singleton
final class DeadLetters {
    private static final Logger LOG = Logger.getLogger(DeadLetters.class);

    /** Garbage can be of any size, and the copy must not fail for that. Ninefold's own records are below both. */
    private static final int MAX_KEPT = 1_000_000;

    private static final int MAX_TEXT = 500;

    private final Publisher publisher;
    private final Counter count;

    DeadLetters(Publisher publisher, MeterRegistry meters) {
        this.publisher = publisher;
        count = meters.counter("ninefold.dead.letters");
    }

    void bury(ConsumerRecord<String, byte[]> record, String reason) {
        String origin = record.topic() + "/" + record.partition() + "@" + record.offset();
        LOG.errorf("Gave up on %s: %s", origin, reason);
        String job = record.key() == null ? "" : shortened(record.key());
        byte[] value = record.value() == null ? new byte[0] : record.value();
        ProducerRecord<String, byte[]> letter =
                new ProducerRecord<>(Topics.DEAD_LETTERS, job, Arrays.copyOf(value, Math.min(MAX_KEPT, value.length)));
        letter.headers().add("origin", origin.getBytes(StandardCharsets.UTF_8));
        letter.headers().add("reason", shortened(reason).getBytes(StandardCharsets.UTF_8));
        publisher.send(letter).confirm();
        publisher
                .send(Topics.JOURNAL, job, new Note.Failed(reason, Instant.now()))
                .confirm();
        publisher.send(Topics.STOPS, job, new Note.Stop(0)).confirm();
        count.increment();
    }

    private static String shortened(String text) {
        return text.substring(0, Math.min(MAX_TEXT, text.length()));
    }
}
