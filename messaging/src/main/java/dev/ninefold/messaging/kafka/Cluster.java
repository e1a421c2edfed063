package dev.ninefold.messaging.kafka;

import io.quarkus.runtime.StartupEvent;
import io.smallrye.common.annotation.Identifier;
import jakarta.annotation.PreDestroy;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
import org.apache.kafka.common.Node;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jboss.logging.Logger;

/** The link to Kafka: it has the topics set up, knows whether Kafka can be used, and makes readers. */
@Singleton
public final class Cluster {
    private static final Logger LOG = Logger.getLogger(Cluster.class);
    static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final long CHECK_MILLIS = 2000;

    /** Topics seldom change, so only one check in so many looks at them. */
    private static final int CHECKS_PER_LOOK = 5;

    private final Map<String, Object> connection;
    private final KafkaNames names;
    private final Admin admin;
    private final TopicSetup setup;
    private final boolean gateway;
    private final GroupRight dispatcherGroup;
    private final GroupRight requestsGroup;
    private final ScheduledExecutorService watch = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("kafka-watch").factory());
    private volatile TopicReport topics = new TopicReport();
    private volatile Optional<String> obstacle = Optional.of(UnavailableException.NO_ANSWER);

    private List<String> warned = List.of();
    private boolean complained;
    private long checks;

    Cluster(@Identifier("default-kafka-broker") Map<String, Object> connection, TopicSettings settings) {
        this.connection = new HashMap<>(connection);
        this.connection.remove(ConsumerConfig.GROUP_ID_CONFIG);
        names = new KafkaNames(settings.prefix());
        Map<String, Object> config = new HashMap<>(this.connection);
        config.put(AdminClientConfig.DEFAULT_API_TIMEOUT_MS_CONFIG, (int) TopicAdmin.PATIENCE_TO_CHANGE.toMillis());
        admin = Admin.create(config);
        setup = new TopicSetup(admin, settings);
        gateway = settings.roles().contains(Role.GATEWAY);
        dispatcherGroup = new GroupRight(admin, names.of("dispatcher"));
        requestsGroup = new GroupRight(admin, names.of("requests"));
    }

    /** Runs before the channels connect, so that they find their topics. Without Kafka the service starts unready. */
    @SuppressWarnings("FutureReturnValueIgnored") // The check reports its own failures.
    void start(@Observes @Priority(100) StartupEvent event) {
        check();
        watch.scheduleWithFixedDelay(this::check, CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void check() {
        try {
            if (!isUp() || ++checks % CHECKS_PER_LOOK == 0) {
                lookAtTopics();
            }
            Optional<String> fault =
                    topics.obstacle().or(() -> dispatcherGroup.denial().map(denial -> TopicReport.UNUSABLE + denial));
            if (fault.isPresent()) {
                throw new UnavailableException(fault.get(), null);
            }
            end(names.of(gateway ? Topic.JOURNAL : Topic.WORKERS));
            if (complained) {
                LOG.info("Kafka is answering");
            }
            complained = false;
            warnOfLosses();
            obstacle = Optional.empty();
        } catch (UnavailableException e) {
            complain(e);
        } catch (RuntimeException e) {
            complain(new UnavailableException(e));
        }
    }

    private void lookAtTopics() {
        if (gateway) {
            dispatcherGroup.ask();
            if (!isUp() || topics.isUsable(Topic.REQUESTS)) {
                requestsGroup.ask();
            }
        }
        topics = setup.look();
    }

    /** Tells each new reason once. */
    private void complain(UnavailableException failure) {
        Optional<String> reason = Optional.of(failure.reason());
        if ((!complained || !reason.equals(obstacle)) && !watch.isShutdown()) {
            Throwable cause = failure.getCause();
            if (failure.reason().equals(UnavailableException.NO_ANSWER)) {
                LOG.warnf(
                        "Waiting for Kafka at %s (%s)",
                        address(), cause == null || cause instanceof TimeoutException ? "no answer" : cause);
            } else {
                LOG.error(failure.reason());
            }
        }
        complained = true;
        obstacle = reason;
    }

    private void warnOfLosses() {
        List<String> warnings = new ArrayList<>(topics.warnings());
        if (topics.isUsable(Topic.REQUESTS)) {
            requestsGroup.denial().ifPresent(denial -> warnings.add(TopicReport.NOT_SERVED + denial));
        }
        if (!warned.containsAll(warnings)) {
            LOG.warnf("Kafka is used all the same, but:%n  - %s", String.join("\n  - ", warnings));
        }
        warned = warnings;
    }

    public Object address() {
        return connection.getOrDefault(AdminClientConfig.BOOTSTRAP_SERVERS_CONFIG, "");
    }

    /** Why Kafka cannot be used now, if that is so. */
    public Optional<String> obstacle() {
        return obstacle;
    }

    public boolean isUp() {
        return obstacle.isEmpty();
    }

    /** Whether Kafka gives no answer at all, as against one that shows a wrong setting or a missing right. */
    public boolean isSilent() {
        return obstacle.filter(UnavailableException.NO_ANSWER::equals).isPresent();
    }

    public void requireUp() {
        obstacle.ifPresent(reason -> {
            throw new UnavailableException(reason, null);
        });
    }

    public KafkaNames names() {
        return names;
    }

    /**
     * Whether a topic exists and this process may use it, and for the requests their group too. It is false until Kafka
     * first answers, keeps its value through an outage, and follows an operator's changes within seconds.
     */
    public boolean has(Topic topic) {
        return topics.isUsable(topic)
                && (topic != Topic.REQUESTS || requestsGroup.denial().isEmpty());
    }

    public int partitions(Topic topic) {
        return topics.description(topic).map(found -> found.partitions().size()).orElse(1);
    }

    /** The live brokers that hold this installation's topics. */
    public Collection<Node> brokers() {
        return topics.brokers();
    }

    /** Each has connections of its own, which last as long as the process. */
    public BrokerDisks disks() {
        return new BrokerDisks(connection);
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
        return () -> HealthCheckResponse.named("kafka").status(isUp()).build();
    }

    @PreDestroy
    void close() {
        watch.shutdownNow();
        admin.close(Duration.ZERO);
    }
}
