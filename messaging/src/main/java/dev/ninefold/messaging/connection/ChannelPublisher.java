package dev.ninefold.messaging.connection;

import dev.ninefold.messaging.kafka.KafkaNames;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import io.smallrye.reactive.messaging.OutgoingMessageMetadata;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Emitter;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;

/**
 * Writes through three Quarkus channels, each with its own connections. A broker handles one connection's records in
 * order, and a small request must not wait behind a disk sync, nor a journal fact behind an upload.
 *
 * <p>The emitters' buffers are unbounded. Callers that send a lot wait for their own acknowledgements, and that is the
 * back pressure on an upload.
 */
@Singleton
final class ChannelPublisher implements Publisher {
    private final Emitter<ProducerRecord<String, byte[]>> signals;
    private final Emitter<ProducerRecord<String, byte[]>> facts;
    private final Emitter<ProducerRecord<String, byte[]>> data;

    private final KafkaNames names;

    ChannelPublisher(
            KafkaConnection kafka,
            @Channel("signals") @OnOverflow(OnOverflow.Strategy.UNBOUNDED_BUFFER)
                    Emitter<ProducerRecord<String, byte[]>> signals,
            @Channel("facts") @OnOverflow(OnOverflow.Strategy.UNBOUNDED_BUFFER)
                    Emitter<ProducerRecord<String, byte[]>> facts,
            @Channel("data") @OnOverflow(OnOverflow.Strategy.UNBOUNDED_BUFFER)
                    Emitter<ProducerRecord<String, byte[]>> data) {
        this.signals = signals;
        this.facts = facts;
        this.data = data;
        names = kafka.names();
    }

    @Override
    public KafkaNames names() {
        return names;
    }

    @Override
    public PendingSend send(ProducerRecord<String, byte[]> record) {
        CompletableFuture<RecordMetadata> acknowledgement = new CompletableFuture<>();
        OutgoingMessageMetadata<RecordMetadata> stored = new OutgoingMessageMetadata<>();
        try {
            channelOf(record)
                    .send(Message.of(record)
                            .addMetadata(stored)
                            .withAck(() -> {
                                acknowledgement.complete(stored.getResult());
                                return CompletableFuture.allOf();
                            })
                            .withNack(failure -> {
                                acknowledgement.completeExceptionally(failure);
                                return CompletableFuture.allOf();
                            }));
        } catch (IllegalStateException closed) {
            acknowledgement.completeExceptionally(closed);
        }
        return new PendingSend(acknowledgement);
    }

    private Emitter<ProducerRecord<String, byte[]>> channelOf(ProducerRecord<String, byte[]> record) {
        String topic = record.topic();
        if (topic.equals(names.of(Topic.DATA)) || topic.equals(names.of(Topic.DEAD_LETTERS))) {
            // Tombstones come by the thousand and need batching, which the data channel has turned off.
            return record.value() == null ? facts : data;
        }
        return topic.equals(names.of(Topic.JOURNAL)) ? facts : signals;
    }
}
