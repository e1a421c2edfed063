package dev.ninefold.messaging.kafka;

import dev.ninefold.messaging.protocol.KafkaMessage;
import dev.ninefold.messaging.trace.TraceParents;
import dev.ninefold.messaging.wire.Wire;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;

/** Writes records to Kafka. */
public interface Publisher {
    /** A record that has been sent, and that Kafka may not have acknowledged yet. */
    record PendingSend(Future<RecordMetadata> acknowledgement) {
        /** Long enough for Kafka to elect a new leader. */
        private static final Duration TIMEOUT = Duration.ofSeconds(30);

        /**
         * Waits until every in-sync replica has it.
         *
         * @throws KafkaUnavailableException if that does not happen; the record may still arrive
         */
        public RecordMetadata confirm() {
            return KafkaCalls.await(acknowledgement, TIMEOUT);
        }
    }

    KafkaNames names();

    PendingSend send(ProducerRecord<String, byte[]> record);

    default PendingSend send(Topic topic, int partition, String key, KafkaMessage message) {
        return send(new ProducerRecord<>(names().of(topic), partition, key, Wire.encode(message)));
    }

    /** Sends to a topic that has one partition. */
    default PendingSend send(Topic topic, String key, KafkaMessage message) {
        return send(topic, 0, key, message);
    }

    /**
     * Sends an encoded instruction to a worker's partition of the tickets topic, with the {@code traceparent} of each
     * request that it serves.
     */
    default PendingSend sendInstruction(int inbox, String worker, byte[] instruction, List<String> traces) {
        ProducerRecord<String, byte[]> record =
                new ProducerRecord<>(names().of(Topic.TICKETS), inbox, worker, instruction);
        TraceParents.write(traces, record.headers());
        return send(record);
    }

    /** Writes the tombstone of a key. */
    default PendingSend remove(Topic topic, int partition, String key) {
        return send(new ProducerRecord<>(names().of(topic), partition, key, null));
    }
}
