package dev.ninefold.benchmarks.harness;

import dev.ninefold.messaging.kafka.KafkaNames;
import dev.ninefold.messaging.kafka.Topic;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.jspecify.annotations.Nullable;

/** Uses the public topics as any program would. It reads what is written to one of them from its own start on. */
public final class TopicClient implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(200);

    private final String requests;
    private final Producer<byte[], byte[]> producer;
    private final Consumer<byte[], byte[]> consumer;

    /** A record that has been read. Of a header that occurs twice, it has the last. */
    public record Received(String key, String value, Map<String, String> headers) {
        public String header(String name) {
            return headers.getOrDefault(name, "");
        }
    }

    public TopicClient(Map<String, Object> settings, KafkaNames names, Topic read) {
        requests = names.of(Topic.REQUESTS);
        producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer());
        consumer = new KafkaConsumer<>(settings, new ByteArrayDeserializer(), new ByteArrayDeserializer());
        List<TopicPartition> partitions = consumer.partitionsFor(names.of(read)).stream()
                .map(info -> new TopicPartition(info.topic(), info.partition()))
                .toList();
        consumer.assign(partitions);
        consumer.endOffsets(partitions).forEach(consumer::seek);
    }

    public TopicClient(TestCluster cluster, Topic read) {
        this(Map.of("bootstrap.servers", cluster.kafka()), KafkaNames.DEFAULT, read);
    }

    /** Sends a request. Each character of the key and of the headers' values is one byte. */
    public void send(@Nullable String key, byte @Nullable [] value, Map<String, String> headers) {
        ProducerRecord<byte[], byte[]> record =
                new ProducerRecord<>(requests, key == null ? null : key.getBytes(StandardCharsets.ISO_8859_1), value);
        headers.forEach((name, text) -> record.headers().add(name, text.getBytes(StandardCharsets.ISO_8859_1)));
        var _ = producer.send(record);
    }

    public void send(String key, String json) {
        send(key, json.getBytes(StandardCharsets.UTF_8), Map.of());
    }

    /** Waits for at least one record. */
    public ConsumerRecords<byte[], byte[]> poll() {
        long start = System.nanoTime();
        while (System.nanoTime() - start < Await.LIMIT.toNanos()) {
            ConsumerRecords<byte[], byte[]> records = consumer.poll(POLL);
            if (!records.isEmpty()) {
                return records;
            }
        }
        throw new IllegalStateException("waited in vain for a record");
    }

    /** Reads until {@code count} records have met a condition, and returns all that were read. */
    public List<Received> readUntil(int count, Predicate<Received> condition) {
        List<Received> all = new ArrayList<>();
        for (int met = 0; met < count; ) {
            for (ConsumerRecord<byte[], byte[]> record : poll()) {
                Map<String, String> headers = new HashMap<>();
                record.headers().forEach(header -> headers.put(header.key(), text(header.value())));
                all.add(new Received(text(record.key()), new String(record.value(), StandardCharsets.UTF_8), headers));
                met += condition.test(all.getLast()) ? 1 : 0;
            }
        }
        return all;
    }

    /** Reads until this many requests have had their last reply. */
    public List<Received> replies(int requests) {
        return readUntil(requests, reply -> !reply.header("ninefold-last").isEmpty());
    }

    private static String text(byte @Nullable [] bytes) {
        return bytes == null ? "" : new String(bytes, StandardCharsets.ISO_8859_1);
    }

    @Override
    public void close() {
        producer.close();
        consumer.close(CloseOptions.timeout(Duration.ZERO));
    }
}
