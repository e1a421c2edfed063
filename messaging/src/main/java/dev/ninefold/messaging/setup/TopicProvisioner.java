package dev.ninefold.messaging.setup;

import dev.ninefold.messaging.kafka.KafkaCalls;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.kafka.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;

/** Finds the topics that this process uses, creates those that are missing, and checks its permissions on them. */
public final class TopicProvisioner {
    /** A refused creation is retried after this long. A public topic's waits longer, since work goes on without it. */
    private static final Duration PRIVATE_TOPIC_RETRY = Duration.ofSeconds(10);

    private static final Duration PUBLIC_TOPIC_RETRY = Duration.ofMinutes(5);
    private static final Duration PAUSE = Duration.ofMillis(50);

    private record Refusal(String reason, Instant nextTry) {}

    private final Admin admin;
    private final TopicAdmin topics;
    private final TopicSettings settings;
    private final TopicAuditor auditor;
    private final Map<Topic, Refusal> refusals = new EnumMap<>(Topic.class);

    public TopicProvisioner(Admin admin, TopicSettings settings) {
        this.admin = admin;
        this.settings = settings;
        topics = new TopicAdmin(admin);
        auditor = new TopicAuditor(topics, settings);
    }

    /** Throws {@link KafkaUnavailableException} only if Kafka does not answer or does not let this process in. */
    public TopicReport provision() {
        int replicas = TopicPlan.replicas(settings, topics.brokers());
        // A gateway also creates the topics that only workers use, so that workers need no permission to create any.
        boolean gateway = settings.roles().contains(ProcessRole.GATEWAY);
        List<PlannedTopic> plans = Stream.of(Topic.values())
                .filter(topic ->
                        gateway || !ProcessRole.rights(settings.roles(), topic).isEmpty())
                .map(topic -> TopicPlan.of(topic, settings, replicas))
                .toList();
        TopicReport report = new TopicReport();
        create(describe(plans, report), report);
        if (gateway) {
            auditor.check(plans, report);
        }
        return report;
    }

    /** Adds the existing topics to the report, and returns the missing ones. */
    private List<PlannedTopic> describe(List<PlannedTopic> plans, TopicReport report) {
        var calls = admin.describeTopics(
                        plans.stream().map(PlannedTopic::name).toList(),
                        new DescribeTopicsOptions().includeAuthorizedOperations(true))
                .topicNameValues();
        List<PlannedTopic> missing = new ArrayList<>();
        for (PlannedTopic plan : plans) {
            try {
                checkExisting(
                        plan,
                        KafkaCalls.await(Objects.requireNonNull(calls.get(plan.name())), KafkaCalls.QUERY_TIMEOUT),
                        report);
            } catch (KafkaUnavailableException e) {
                switch (e.getCause()) {
                    case UnknownTopicOrPartitionException _ -> missing.add(plan);
                    case AuthorizationException _ -> requireRights(plan, Set.of(), report);
                    case null, default -> report.addFault(plan, "the topic " + plan.name() + ": " + e.refusal());
                }
            }
        }
        return missing;
    }

    private void checkExisting(PlannedTopic plan, TopicDescription found, TopicReport report) {
        report.addTopic(plan.topic(), found);
        plan.faultOfPartitions(found.partitions().size()).ifPresent(fault -> report.addFault(plan, fault));
        Set<AclOperation> granted = found.authorizedOperations();
        // Describe has just succeeded. If the list lacks it, the broker keeps permissions elsewhere and the list says
        // nothing.
        if (granted != null && granted.contains(AclOperation.DESCRIBE)) {
            requireRights(plan, granted, report);
        }
    }

    private void requireRights(PlannedTopic plan, Set<AclOperation> granted, TopicReport report) {
        List<String> lacking = ProcessRole.rights(settings.roles(), plan.topic()).stream()
                .filter(right -> !granted.contains(right))
                .map(right -> right == AclOperation.READ ? "Read" : "Write")
                .toList();
        if (!lacking.isEmpty()) {
            report.addFault(plan, "Ninefold lacks " + String.join(" and ", lacking) + " on the topic " + plan.name());
        }
    }

    private void create(List<PlannedTopic> missing, TopicReport report) {
        Instant now = Instant.now();
        refusals.values().removeIf(refusal -> refusal.nextTry().isBefore(now));
        List<PlannedTopic> due = missing.stream()
                .filter(plan -> !refusals.containsKey(plan.topic()))
                .toList();
        Map<Topic, String> refused = due.isEmpty()
                ? Map.of()
                : topics.create(due, settings.replicas().isEmpty());
        List<PlannedTopic> made = new ArrayList<>();
        for (PlannedTopic plan : missing) {
            String reason = refused.get(plan.topic());
            if (reason != null) {
                refusals.put(
                        plan.topic(),
                        new Refusal(reason, now.plus(plan.isPublic() ? PUBLIC_TOPIC_RETRY : PRIVATE_TOPIC_RETRY)));
            }
            Refusal refusal = refusals.get(plan.topic());
            if (refusal == null) {
                made.add(plan);
            } else {
                report.addFault(
                        plan,
                        "the topic " + plan.name() + " is missing, and Ninefold cannot create it (" + refusal.reason()
                                + ")");
            }
        }
        awaitKnown(made, report);
    }

    /** Brokers learn of a new topic a moment after it has been made. */
    private void awaitKnown(List<PlannedTopic> made, TopicReport report) {
        Instant deadline = Instant.now().plus(KafkaCalls.QUERY_TIMEOUT);
        for (List<PlannedTopic> unknown = made; !unknown.isEmpty(); unknown = describe(unknown, report)) {
            if (Instant.now().isAfter(deadline)) {
                throw new KafkaUnavailableException(null);
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }
}
