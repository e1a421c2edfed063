package dev.ninefold.messaging.connection;

import dev.ninefold.messaging.kafka.ConsumerGroup;
import dev.ninefold.messaging.kafka.KafkaCalls;
import dev.ninefold.messaging.kafka.KafkaNames;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.kafka.Topic;
import dev.ninefold.messaging.setup.ProcessRole;
import dev.ninefold.messaging.setup.TopicProvisioner;
import dev.ninefold.messaging.setup.TopicReport;
import dev.ninefold.messaging.setup.TopicSettings;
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

/**
 * This process's connection to Kafka. It sets up the topics, checks every few seconds whether Kafka can be used, and
 * gives access to the clients.
 */
@Singleton
public final class KafkaConnection {
    private static final Logger LOG = Logger.getLogger(KafkaConnection.class);

    private static final long CHECK_MILLIS = 2000;

    /** Topics seldom change, so only one check in this many examines them. */
    private static final int CHECKS_PER_TOPIC_REFRESH = 5;

    private final KafkaClients clients;
    private final KafkaNames names;
    private final Admin admin;
    private final TopicProvisioner provisioner;
    private final boolean isGateway;
    private final GroupPermissionCheck dispatcherGroup;
    private final GroupPermissionCheck requestsGroup;
    private final ScheduledExecutorService checker = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().daemon().name("kafka-watch").factory());
    private volatile TopicReport topics = new TopicReport();
    private volatile Optional<String> unavailableReason = Optional.of(KafkaUnavailableException.NO_ANSWER);

    private List<String> warned = List.of();
    private boolean failureReported;
    private long checks;

    KafkaConnection(@Identifier("default-kafka-broker") Map<String, Object> connection, TopicSettings settings) {
        names = new KafkaNames(settings.prefix());
        clients = new KafkaClients(connection, names);
        admin = clients.admin();
        provisioner = new TopicProvisioner(admin, settings);
        isGateway = settings.roles().contains(ProcessRole.GATEWAY);
        dispatcherGroup = new GroupPermissionCheck(admin, names.of(ConsumerGroup.DISPATCHER));
        requestsGroup = new GroupPermissionCheck(admin, names.of(ConsumerGroup.REQUESTS));
    }

    /** Runs before the channels connect, so that they find their topics. Without Kafka the service starts unready. */
    @SuppressWarnings("FutureReturnValueIgnored") // The check reports its own failures.
    void start(@Observes @Priority(100) StartupEvent event) {
        check();
        checker.scheduleWithFixedDelay(this::check, CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void check() {
        try {
            if (!isUp() || ++checks % CHECKS_PER_TOPIC_REFRESH == 0) {
                refreshTopics();
            }
            Optional<String> fault = topics.unavailableReason()
                    .or(() -> dispatcherGroup.denial().map(denial -> TopicReport.UNUSABLE + denial));
            if (fault.isPresent()) {
                throw new KafkaUnavailableException(fault.get(), null);
            }
            endOffset(names.of(isGateway ? Topic.JOURNAL : Topic.WORKERS));
            if (failureReported) {
                LOG.info("Kafka is answering");
            }
            failureReported = false;
            warnOfRisks();
            unavailableReason = Optional.empty();
        } catch (KafkaUnavailableException e) {
            reportFailure(e);
        } catch (RuntimeException e) {
            reportFailure(new KafkaUnavailableException(e));
        }
    }

    private void refreshTopics() {
        if (isGateway) {
            dispatcherGroup.refresh();
            if (!isUp() || topics.isUsable(Topic.REQUESTS)) {
                requestsGroup.refresh();
            }
        }
        topics = provisioner.provision();
    }

    /** Logs a failure, unless it has the same reason as the one before. */
    private void reportFailure(KafkaUnavailableException failure) {
        Optional<String> reason = Optional.of(failure.reason());
        if ((!failureReported || !reason.equals(unavailableReason)) && !checker.isShutdown()) {
            Throwable cause = failure.getCause();
            if (failure.reason().equals(KafkaUnavailableException.NO_ANSWER)) {
                LOG.warnf(
                        "Waiting for Kafka at %s (%s)",
                        clients.bootstrapServers(),
                        cause == null || cause instanceof TimeoutException ? "no answer" : cause);
            } else {
                LOG.error(failure.reason());
            }
        }
        failureReported = true;
        unavailableReason = reason;
    }

    private void warnOfRisks() {
        List<String> warnings = new ArrayList<>(topics.warnings());
        if (topics.isUsable(Topic.REQUESTS)) {
            requestsGroup.denial().ifPresent(denial -> warnings.add(TopicReport.NOT_SERVED + denial));
        }
        if (!warned.containsAll(warnings)) {
            LOG.warnf("Kafka is used all the same, but:%n  - %s", String.join("\n  - ", warnings));
        }
        warned = warnings;
    }

    /** Why Kafka cannot be used now; empty if it can. */
    public Optional<String> unavailableReason() {
        return unavailableReason;
    }

    public boolean isUp() {
        return unavailableReason.isEmpty();
    }

    /**
     * Whether Kafka does not answer at all, as opposed to answering that a setting is wrong or a permission is missing.
     */
    public boolean isUnreachable() {
        return unavailableReason
                .filter(KafkaUnavailableException.NO_ANSWER::equals)
                .isPresent();
    }

    public void requireUp() {
        unavailableReason.ifPresent(reason -> {
            throw new KafkaUnavailableException(reason, null);
        });
    }

    public KafkaNames names() {
        return names;
    }

    /**
     * Whether a topic exists and this process may use it. For the requests topic, it must be allowed to join the
     * consumer group too. The answer is false until Kafka first answers, keeps its value through an outage, and follows
     * an operator's changes within seconds.
     */
    public boolean isUsable(Topic topic) {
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
    public long endOffset(String topic) {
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
        checker.shutdownNow();
        admin.close(Duration.ZERO);
    }
}
