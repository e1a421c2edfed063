package dev.ninefold.messaging.kafka;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.common.annotation.Identifier;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AdminClientConfig;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jboss.logging.Logger;

/** The link to Kafka: it creates the topics, knows whether Kafka is answering, and makes readers. */
@Singleton
public final class Cluster {
    private static final Logger LOG = Logger.getLogger(Cluster.class);
    static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final long CHECK_MILLIS = 2000;

    /** Partitions are seldom added, so only one check in so many counts them. */
    private static final int CHECKS_PER_COUNT = 5;

    private final Map<String, Object> connection;
    private final TopicSettings settings;
    private final KafkaNames names;
    private final Admin admin;
    private final Map<String, Integer> partitions = new ConcurrentHashMap<>();
    private final ScheduledExecutorService watch = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("kafka-watch").factory());
    private volatile boolean up;

    private boolean complained;
    private long checks;

    Cluster(@Identifier("default-kafka-broker") Map<String, Object> connection, TopicSettings settings) {
        this.connection = new HashMap<>(connection);
        this.connection.remove(ConsumerConfig.GROUP_ID_CONFIG);
        this.settings = settings;
        names = new KafkaNames(settings.prefix());
        Map<String, Object> config = new HashMap<>(this.connection);
        config.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, (int) TopicPlan.PATIENCE_TO_CREATE.toMillis());
        admin = Admin.create(config);
    }

    /** Runs before the channels connect, so that they find their topics. Without Kafka the service starts unready. */
    @SuppressWarnings("FutureReturnValueIgnored") // The check reports its own failures.
    void start(@Observes @Priority(100) StartupEvent event) {
        check();
        watch.scheduleWithFixedDelay(this::check, CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void check() {
        try {
            if (!up) {
                TopicPlan.apply(admin, settings).forEach(topic -> partitions.putIfAbsent(topic, 1));
            }
            if (!up || ++checks % CHECKS_PER_COUNT == 0) {
                await(admin.describeTopics(partitions.keySet()).allTopicNames(), PATIENCE)
                        .forEach((name, topic) ->
                                partitions.put(name, topic.partitions().size()));
            }
            end(names.of(Topic.JOURNAL));
            if (complained) {
                LOG.info("Kafka is answering");
            }
            complained = false;
            up = true;

        } catch (RuntimeException e) {
            up = false;
            if (!complained && !watch.isShutdown()) {
                Throwable cause = e.getCause() == null ? e : e.getCause();
                LOG.warnf(
                        "Waiting for Kafka at %s (%s)",
                        address(), cause instanceof TimeoutException ? "no answer" : cause);
            }
            complained = true;
        }
    }

    public Object address() {
        return connection.getOrDefault(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, "");
    }

    public boolean isUp() {
        return up;
    }

    public void requireUp() {
        if (!up) {
            throw new UnavailableException(null);
        }
    }

    public KafkaNames names() {
        return names;
    }

    public int partitions(Topic topic) {
        return partitions.getOrDefault(names.of(topic), 1);
    }

    /** The offset after the last record of a topic that has one partition. */
    public long end(String topic) {
        TopicPartition only = new TopicPartition(topic, 0);
        return await(admin.listOffsets(Map.of(only, OffsetSpec.latest())).partitionResult(only), PATIENCE)
                .offset();
    }

    public Admin admin() {
        return admin;
    }

    /** A reader that commits nothing and, unless the settings name one, belongs to no group. The caller closes it. */
    public Consumer<String, byte[]> reader(Map<String, Object> overrides) {
        Map<String, Object> config = new HashMap<>(connection);
        config.put(ConsumerConfig.ALLOW_AUTO_CREATE_TOPICS_CONFIG, false);
        config.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
        config.putAll(overrides);
        return new KafkaConsumer<>(config, new StringDeserializer(), new ByteArrayDeserializer());
    }

    /** Waits for Kafka to answer a call. */
    public static <T> T await(Future<T> call, Duration patience) {
        try {
            return call.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new UnavailableException(e);
        } catch (ExecutionException e) {
            throw new UnavailableException(e.getCause());
        } catch (TimeoutException e) {
            throw new UnavailableException(e);
        }
    }

    @Readiness
    HealthCheck readiness() {
        return () -> HealthCheckResponse.named("kafka").status(up).build();
    }

    @PreDestroy
    void close() {
        watch.shutdownNow();
        admin.close(Duration.ZERO);
    }
}
