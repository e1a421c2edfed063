package dev.ninefold.benchmarks.rig;

import dev.ninefold.jobs.Request;
import dev.ninefold.messaging.kafka.Topics;
import dev.ninefold.messaging.wire.Note;
import dev.ninefold.messaging.wire.Wire;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/** Goes to a rig's Kafka directly, to plant what no gateway or worker would write. */
public final class Backstage implements AutoCloseable {
    private final Map<String, Object> connection;
    private final Producer<String, byte[]> producer;

    public Backstage(Rig rig) {
        connection = Map.of("bootstrap.servers", rig.kafka());
        producer = new KafkaProducer<>(connection, new StringSerializer(), new ByteArraySerializer());
    }

    /** An id for a job made now. */
    public static String newJobId() {
        return HexFormat.of().toHexDigits(System.currentTimeMillis(), 12)
                + UUID.randomUUID().toString().replace("-", "").substring(12);
    }

    /** Sends a record to a topic's first partition. Closing waits for it. */
    @SuppressWarnings("FutureReturnValueIgnored") // Whoever plants a record then looks for its effect.
    public void plant(String topic, @Nullable String key, byte @Nullable [] value) {
        producer.send(new ProducerRecord<>(topic, 0, key, value));
    }

    /** Records that a job of one chunk, in the first lane, has been accepted. */
    public void seal(String id, Request request, Duration retention) {
        Instant now = Instant.now();
        plant(
                Topics.JOURNAL,
                id,
                Wire.encode(new Note.Accepted(request, "", "", "", 0, 1, 1, now, now.plus(retention))));
    }

    /** The node that leads the journal's partition. */
    public int journalLeader() throws InterruptedException, ExecutionException {
        try (Admin admin = Admin.create(connection)) {
            Node leader = admin.describeTopics(List.of(Topics.JOURNAL))
                    .topicNameValues()
                    .values()
                    .iterator()
                    .next()
                    .get()
                    .partitions()
                    .getFirst()
                    .leader();
            return leader == null ? 1 : Math.max(1, leader.id());
        }
    }

    @Override
    public void close() {
        producer.close();
    }
}
