package dev.ninefold.messaging.connection;

import dev.ninefold.messaging.kafka.ConsumerGroup;
import dev.ninefold.messaging.kafka.KafkaNames;
import dev.ninefold.messaging.setup.TopicAdmin;
import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.CooperativeStickyAssignor;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Deserializer;
import org.apache.kafka.common.serialization.StringDeserializer;

/**
 * Creates the Kafka clients that Quarkus's channels do not cover, all from the same connection settings. Each method's
 * {@code overrides} replace the settings chosen here. The caller closes what it gets.
 */
public final class KafkaClients {
    /** The least that a broker allows by default. A dead member's partitions move after this long. */
    private static final int SESSION_MILLIS = 6000;

    /** Longer than the default, since an idle group member also wakes two threads this often. */
    private static final long RETRY_BACKOFF_MILLIS = 500;

    private final Map<String, Object> connection;
    private final KafkaNames names;

    KafkaClients(Map<String, Object> connection, KafkaNames names) {
        this.connection = new HashMap<>(connection);
        this.connection.remove(ConsumerConfig.GROUP_ID_CONFIG);
        this.names = names;
    }

    /** The addresses of the brokers to contact first. */
    Object bootstrapServers() {
        return connection.getOrDefault(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, "");
    }

    Admin admin() {
        return Admin.create(settings(
                Map.of(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, (int) TopicAdmin.CHANGE_TIMEOUT.toMillis())));
    }

    /** It needs no closing: its connections last as long as the process. */
    public BrokerDisks brokerDisks() {
        return new BrokerDisks(connection);
    }

    public Producer<byte[], byte[]> producer(Map<String, Object> overrides) {
        return new KafkaProducer<>(settings(overrides), new ByteArraySerializer(), new ByteArraySerializer());
    }

    /** A consumer that belongs to no group and commits no offsets. */
    public Consumer<String, byte[]> reader(Map<String, Object> overrides) {
        return consumer(overrides, new StringDeserializer(), new ByteArrayDeserializer());
    }

    /** A consumer in a group. It commits offsets only when it is told to. */
    public <K> Consumer<K, byte[]> groupMember(
            ConsumerGroup group, Map<String, Object> overrides, Deserializer<K> keys, Deserializer<byte[]> values) {
        Map<String, Object> config = new HashMap<>();
        config.put(ConsumerConfig.GROUP_ID_CONFIG, names.of(group));
        config.put(ConsumerConfig.SESSION_TIMEOUT_MS_CONFIG, SESSION_MILLIS);
        config.put(ConsumerConfig.HEARTBEAT_INTERVAL_MS_CONFIG, SESSION_MILLIS / 3);
        config.put(ConsumerConfig.RETRY_BACKOFF_MS_CONFIG, RETRY_BACKOFF_MILLIS);
        // When a member joins or leaves, the others keep every partition that does not have to move.
        config.put(ConsumerConfig.PARTITION_ASSIGNMENT_STRATEGY_CONFIG, CooperativeStickyAssignor.class.getName());
        config.putAll(overrides);
        return consumer(config, keys, values);
    }

    private <K> Consumer<K, byte[]> consumer(
            Map<String, Object> overrides, Deserializer<K> keys, Deserializer<byte[]> values) {
        Map<String, Object> config = settings(Map.of(
                ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG,
                false,
                ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG,
                false));
        config.putAll(overrides);
        return new KafkaConsumer<>(config, keys, values);
    }

    private Map<String, Object> settings(Map<String, Object> overrides) {
        Map<String, Object> config = new HashMap<>(connection);
        config.putAll(overrides);
        return config;
    }
}
