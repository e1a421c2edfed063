package dev.ninefold.messaging.setup;

import dev.ninefold.messaging.kafka.KafkaCalls;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.kafka.Topic;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Future;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.AlterConfigOp;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.clients.admin.CreateTopicsOptions;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import org.apache.kafka.clients.admin.NewPartitions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.TopicExistsException;

/**
 * The admin calls that create and change topics. Kafka may refuse any of them, so a refusal is returned as a value. No
 * answer at all throws a {@link KafkaUnavailableException}.
 */
public final class TopicAdmin {
    public static final Duration CHANGE_TIMEOUT = Duration.ofSeconds(30);

    private final Admin admin;
    private boolean listsAbsentBrokers = true;

    public TopicAdmin(Admin admin) {
        this.admin = admin;
    }

    /** The number of brokers in the cluster. From Kafka 4.0 on, this includes those that are down. */
    int brokers() {
        try {
            DescribeClusterOptions options = new DescribeClusterOptions().includeFencedBrokers(listsAbsentBrokers);
            return KafkaCalls.await(admin.describeCluster(options).nodes(), KafkaCalls.QUERY_TIMEOUT)
                    .size();
        } catch (KafkaUnavailableException e) {
            if (!listsAbsentBrokers || !e.isRefusal()) {
                throw e;
            }
            listsAbsentBrokers = false;
            return brokers();
        }
    }

    /** Creates topics with as many of their settings as Kafka allows. Returns its reasons for those that it refuses. */
    Map<Topic, String> create(Collection<PlannedTopic> plans, boolean anyReplicas) {
        var calls = admin.createTopics(
                        plans.stream().map(TopicPolicyProbe::asPlanned).toList())
                .values();
        Map<Topic, String> refusals = new HashMap<>();
        for (PlannedTopic plan : plans) {
            try {
                KafkaCalls.await(Objects.requireNonNull(calls.get(plan.name())), CHANGE_TIMEOUT);
            } catch (KafkaUnavailableException e) {
                if (e.getCause() instanceof AuthorizationException) {
                    refusals.put(plan.topic(), "it lacks the right Create");
                } else if (!(e.getCause() instanceof TopicExistsException)) {
                    if (!e.isRefusal()) {
                        throw e;
                    }
                    NewTopic allowed = TopicPolicyProbe.find(
                                    plan,
                                    anyReplicas,
                                    trial -> create(trial, true).isEmpty())
                            .orElseGet(() -> TopicPolicyProbe.minimal(plan));
                    create(allowed, false).ifPresent(refusal -> refusals.put(plan.topic(), refusal));
                }
            }
        }
        return refusals;
    }

    private Optional<String> create(NewTopic topic, boolean validateOnly) {
        return refusalOf(admin.createTopics(List.of(topic), new CreateTopicsOptions().validateOnly(validateOnly))
                .all());
    }

    /** The settings of each topic, defaults included. A topic whose settings Kafka will not show is left out. */
    Map<String, Map<String, String>> settings(Collection<String> topics) {
        Map<String, Map<String, String>> all = new HashMap<>();
        admin.describeConfigs(topics.stream().map(TopicAdmin::resource).toList())
                .values()
                .forEach((topic, call) -> {
                    try {
                        Map<String, String> values = new HashMap<>();
                        KafkaCalls.await(call, KafkaCalls.QUERY_TIMEOUT).entries().stream()
                                .filter(entry -> entry.value() != null)
                                .forEach(entry -> values.put(entry.name(), entry.value()));
                        all.put(topic.name(), values);
                    } catch (KafkaUnavailableException e) {
                        if (!e.isRefusal()) {
                            throw e;
                        }
                    }
                });
        return all;
    }

    /** Changes one setting, or returns why Kafka will not. */
    public Optional<String> set(String topic, String name, String value) {
        AlterConfigOp change = new AlterConfigOp(new ConfigEntry(name, value), AlterConfigOp.OpType.SET);
        return refusalOf(admin.incrementalAlterConfigs(Map.of(resource(topic), List.of(change)))
                .all());
    }

    /** Adds partitions, or returns why Kafka will not. */
    Optional<String> addPartitions(String topic, int partitions) {
        return refusalOf(admin.createPartitions(Map.of(topic, NewPartitions.increaseTo(partitions)))
                .all());
    }

    private static Optional<String> refusalOf(Future<Void> change) {
        try {
            KafkaCalls.await(change, CHANGE_TIMEOUT);
            return Optional.empty();
        } catch (KafkaUnavailableException e) {
            // Another process may have created the topic first.
            return e.getCause() instanceof TopicExistsException ? Optional.empty() : Optional.of(e.refusal());
        }
    }

    private static ConfigResource resource(String topic) {
        return new ConfigResource(ConfigResource.Type.TOPIC, topic);
    }
}
