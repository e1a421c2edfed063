package dev.ninefold.messaging.kafka;

import dev.ninefold.messaging.wire.Note;
import dev.ninefold.messaging.wire.Wire;
import io.smallrye.reactive.messaging.OutgoingMessageMetadata;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Emitter;
import org.eclipse.microprofile.reactive.messaging.Message;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;

/**
 * Writes records. Small ones have a channel of their own, so that they never queue behind an upload. The emitters'
 * buffers have no bound because every caller waits for its own records, which is what slows an upload down.
 */
@Singleton
public final class Publisher {
    /** Long enough for Kafka to elect a new leader. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Cluster cluster;
    private final Emitter<ProducerRecord<String, byte[]>> small;
    private final Emitter<ProducerRecord<String, byte[]>> large;

    Publisher(
            Cluster cluster,
            @Channel("small-records") @OnOverflow(OnOverflow.Strategy.UNBOUNDED_BUFFER)
                    Emitter<ProducerRecord<String, byte[]>> small,
            @Channel("large-records") @OnOverflow(OnOverflow.Strategy.UNBOUNDED_BUFFER)
                    Emitter<ProducerRecord<String, byte[]>> large) {
        this.cluster = cluster;
        this.small = small;
        this.large = large;
    }

    /** A record on its way to Kafka. */
    public record Sending(Future<RecordMetadata> acknowledgement) {
        /**
         * Waits until every in-sync replica has it.
         *
         * @throws UnavailableException if that does not happen; the record may still arrive
         */
        public RecordMetadata confirm() {
            return Cluster.await(acknowledgement, PATIENCE);
        }
    }

    /** Sends to a topic that has one partition. */
    public Sending send(String topic, String key, Note note) {
        return send(topic, 0, key, note);
    }

    /** Sends to the partition whose turn it is. Kafka's own choice would keep small records together. */
    public Sending send(String topic, int turn, String key, Note note) {
        int partition = Math.floorMod(turn, cluster.partitions(topic));
        boolean bulky = note instanceof Note.Work || note instanceof Note.Piece;
        if (bulky) {
            cluster.requireRoom();
        }
        return send(bulky ? large : small, new ProducerRecord<>(topic, partition, key, Wire.encode(note)));
    }

    public Sending send(ProducerRecord<String, byte[]> record) {
        return send(large, record);
    }

    private static Sending send(
            Emitter<ProducerRecord<String, byte[]>> channel, ProducerRecord<String, byte[]> record) {
        CompletableFuture<RecordMetadata> acknowledgement = new CompletableFuture<>();
        OutgoingMessageMetadata<RecordMetadata> receipt = new OutgoingMessageMetadata<>();
        try {
            channel.send(Message.of(record)
                    .addMetadata(receipt)
                    .withAck(() -> {
                        acknowledgement.complete(receipt.getResult());
                        return CompletableFuture.allOf();
                    })
                    .withNack(failure -> {
                        acknowledgement.completeExceptionally(failure);
                        return CompletableFuture.allOf();
                    }));
        } catch (IllegalStateException closed) {
            acknowledgement.completeExceptionally(closed);
        }
        return new Sending(acknowledgement);
    }
}
