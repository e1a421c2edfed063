package dev.ninefold.system.kafka;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Reads what a Kafka holds, under any prefix. */
final class KafkaContents {
    private KafkaContents() {}

    static Map<String, String> settings(Admin admin, String topic) throws ExecutionException, InterruptedException {
        Map<String, String> settings = new HashMap<>();
        admin.describeConfigs(List.of(new ConfigResource(ConfigResource.Type.TOPIC, topic)))
                .all()
                .get()
                .values()
                .forEach(config -> config.entries().forEach(entry -> settings.put(entry.name(), entry.value())));
        return settings;
    }

    /** Whether a job has had records in a topic, and each now has its tombstone. */
    static boolean isRemoved(Map<String, Object> connection, String topic, String job) {
        Map<String, Boolean> removed = new HashMap<>();
        Map<String, Object> config = new HashMap<>(connection);
        config.put("fetch.max.wait.ms", 0);
        try (Consumer<String, byte[]> reader =
                new KafkaConsumer<>(config, new StringDeserializer(), new ByteArrayDeserializer())) {
            List<TopicPartition> partitions = reader.partitionsFor(topic).stream()
                    .map(info -> new TopicPartition(topic, info.partition()))
                    .toList();
            reader.assign(partitions);
            reader.seekToBeginning(partitions);
            Map<TopicPartition, Long> ends = reader.endOffsets(partitions);
            while (ends.entrySet().stream().anyMatch(end -> reader.position(end.getKey()) < end.getValue())) {
                for (ConsumerRecord<String, byte[]> record : reader.poll(Duration.ofMillis(100))) {
                    if (record.key().startsWith(job)) {
                        removed.put(record.key(), record.value() == null);
                    }
                }
            }
        }
        return !removed.isEmpty() && !removed.containsValue(false);
    }
}
