package dev.ninefold.benchmarks.harness;

import dev.ninefold.jobs.Request;
import dev.ninefold.messaging.kafka.KafkaCalls;
import dev.ninefold.messaging.kafka.KafkaNames;
import dev.ninefold.messaging.kafka.Publisher;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.protocol.ChunkIndex;
import dev.ninefold.messaging.protocol.JobFact;
import dev.ninefold.messaging.protocol.JobSpec;
import java.time.Instant;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ListTopicsOptions;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes a test cluster's Kafka directly, to see what passes there and to write what no gateway or worker
 * would.
 */
public final class KafkaTestAccess implements Publisher, AutoCloseable {
    private final Map<String, Object> connection;
    private final Producer<String, byte[]> producer;

    public KafkaTestAccess(TestCluster cluster) {
        connection = Map.of("bootstrap.servers", cluster.kafka());
        Map<String, Object> config = new HashMap<>(connection);
        config.put(ProducerConfig.LINGER_MS_CONFIG, 0);
        producer = new KafkaProducer<>(config, new StringSerializer(), new ByteArraySerializer());
    }

    /** An id for a job made now. */
    public static String newJobId() {
        return HexFormat.of().toHexDigits(System.currentTimeMillis(), 12)
                + UUID.randomUUID().toString().replace("-", "").substring(12);
    }

    @Override
    public KafkaNames names() {
        return KafkaNames.DEFAULT;
    }

    @Override
    public PendingSend send(ProducerRecord<String, byte[]> record) {
        return new PendingSend(producer.send(record));
    }

    /** Sends a record to a topic's first partition. Closing waits for it. */
    public PendingSend sendRaw(Topic topic, @Nullable String key, byte @Nullable [] value) {
        return send(new ProducerRecord<>(names().of(topic), 0, key, value));
    }

    /** Records that a job has been accepted, with its chunks in the first partition of the data. */
    public void accept(String id, Request request, ChunkIndex inputs) {
        long puzzles =
                inputs.nodes().stream().mapToLong(ChunkIndex.Node::records).sum();
        JobSpec spec = new JobSpec(request, "", Instant.now(), 0, inputs, Optional.empty(), puzzles, 0);
        send(Topic.JOURNAL, id + "/accepted", new JobFact.Accepted(spec, "", ""));
    }

    /** A reader that belongs to no group. The caller closes it. */
    public Consumer<String, byte[]> reader(Map<String, Object> settings) {
        Map<String, Object> config = new HashMap<>(connection);
        config.putAll(settings);
        return new KafkaConsumer<>(config, new StringDeserializer(), new ByteArrayDeserializer());
    }

    /** The caller closes it. */
    public Admin admin() {
        return Admin.create(connection);
    }

    /** The node that leads the journal's partition. */
    public int journalLeader() {
        Node leader = describe(Topic.JOURNAL).partitions().getFirst().leader();
        return leader == null ? 1 : Math.max(1, leader.id());
    }

    public TopicDescription describe(Topic topic) {
        try (Admin admin = admin()) {
            return KafkaCalls.await(
                    admin.describeTopics(List.of(names().of(topic)))
                            .topicNameValues()
                            .values()
                            .iterator()
                            .next(),
                    Await.LIMIT);
        }
    }

    /** The topics whose settings let a broker acknowledge a record that is not yet on its disk. */
    public Set<String> unsyncedTopics() {
        try (Admin admin = admin()) {
            List<ConfigResource> topics =
                    KafkaCalls.await(
                                    admin.listTopics(new ListTopicsOptions().listInternal(true))
                                            .names(),
                                    Await.LIMIT)
                            .stream()
                            .map(name -> new ConfigResource(ConfigResource.Type.TOPIC, name))
                            .toList();
            return KafkaCalls.await(admin.describeConfigs(topics).all(), Await.LIMIT).entrySet().stream()
                    .filter(topic -> !topic.getValue()
                            .get(TopicConfig.FLUSH_MESSAGES_INTERVAL_CONFIG)
                            .value()
                            .equals("1"))
                    .map(topic -> topic.getKey().name())
                    .collect(Collectors.toSet());
        }
    }

    @Override
    public void close() {
        producer.close();
    }
}
