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
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.common.Node;
import org.apache.kafka.common.TopicPartition;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jboss.logging.Logger;

/** The link to Kafka: it has the topics set up, knows whether Kafka can be used, and makes readers. */
@Singleton
public final class Cluster {
    private static final Logger LOG = Logger.getLogger(Cluster.class);

    private static final long CHECK_MILLIS = 2000;

    /** Topics seldom change, so only one check in so many looks at them. */
    private static final int CHECKS_PER_LOOK = 5;

    private final KafkaClients clients;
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
        names = new KafkaNames(settings.prefix());
        clients = new KafkaClients(connection, names);
        admin = clients.admin();
        setup = new TopicSetup(admin, settings);
        gateway = settings.roles().contains(Role.GATEWAY);
        dispatcherGroup = new GroupRight(admin, names.of(ConsumerGroup.DISPATCHER));
        requestsGroup = new GroupRight(admin, names.of(ConsumerGroup.REQUESTS));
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
                        clients.bootstrapServers(),
                        cause == null || cause instanceof TimeoutException ? "no answer" : cause);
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

    public KafkaClients clients() {
        return clients;
    }

    /** The offset after the last record of a topic that has one partition. */
    public long end(String topic) {
        TopicPartition only = new TopicPartition(topic, 0);
        return KafkaCalls.await(
                        admin.listOffsets(Map.of(only, OffsetSpec.latest())).partitionResult(only),
                        KafkaCalls.QUERY_TIMEOUT)
                .offset();
    }

    public Admin admin() {
        return admin;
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
