package dev.ninefold.messaging.kafka;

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

/** Finds the topics that this process uses, creates those that are missing, and checks its rights on them. */
final class TopicSetup {
    /** A creation that was refused is tried again after this long, or the longer time if work goes on without it. */
    private static final Duration SOON = Duration.ofSeconds(10);

    private static final Duration LATER = Duration.ofMinutes(5);
    private static final Duration PAUSE = Duration.ofMillis(50);

    private record Refusal(String reason, Instant nextTry) {}

    private final Admin admin;
    private final TopicAdmin topics;
    private final TopicSettings settings;
    private final TopicReview review;
    private final Map<Topic, Refusal> refusals = new EnumMap<>(Topic.class);

    TopicSetup(Admin admin, TopicSettings settings) {
        this.admin = admin;
        this.settings = settings;
        topics = new TopicAdmin(admin);
        review = new TopicReview(topics, settings);
    }

    /** Throws {@link UnavailableException} only if Kafka does not answer or does not let this process in. */
    TopicReport look() {
        int replicas = TopicPlan.replicas(settings, topics.brokers());
        // A gateway also sets up what only workers use, so that they need no right to.
        boolean gateway = settings.roles().contains(Role.GATEWAY);
        List<PlannedTopic> plans = Stream.of(Topic.values())
                .filter(topic ->
                        gateway || !Role.rights(settings.roles(), topic).isEmpty())
                .map(topic -> TopicPlan.of(topic, settings, replicas))
                .toList();
        TopicReport report = new TopicReport();
        create(describe(plans, report), report);
        if (gateway) {
            review.check(plans, report);
        }
        return report;
    }

    /** Returns those that do not exist. */
    private List<PlannedTopic> describe(List<PlannedTopic> plans, TopicReport report) {
        var calls = admin.describeTopics(
                        plans.stream().map(PlannedTopic::name).toList(),
                        new DescribeTopicsOptions().includeAuthorizedOperations(true))
                .topicNameValues();
        List<PlannedTopic> missing = new ArrayList<>();
        for (PlannedTopic plan : plans) {
            try {
                note(
                        plan,
                        KafkaCalls.await(Objects.requireNonNull(calls.get(plan.name())), KafkaCalls.QUERY_TIMEOUT),
                        report);
            } catch (UnavailableException e) {
                switch (e.getCause()) {
                    case UnknownTopicOrPartitionException _ -> missing.add(plan);
                    case AuthorizationException _ -> requireRights(plan, Set.of(), report);
                    case null, default -> report.fault(plan, "the topic " + plan.name() + ": " + e.refusal());
                }
            }
        }
        return missing;
    }

    private void note(PlannedTopic plan, TopicDescription found, TopicReport report) {
        report.found(plan.topic(), found);
        plan.faultOfPartitions(found.partitions().size()).ifPresent(fault -> report.fault(plan, fault));
        Set<AclOperation> granted = found.authorizedOperations();
        // A list of rights that lacks the one just used comes from a broker that keeps its rights elsewhere.
        if (granted != null && granted.contains(AclOperation.DESCRIBE)) {
            requireRights(plan, granted, report);
        }
    }

    private void requireRights(PlannedTopic plan, Set<AclOperation> granted, TopicReport report) {
        List<String> lacking = Role.rights(settings.roles(), plan.topic()).stream()
                .filter(right -> !granted.contains(right))
                .map(right -> right == AclOperation.READ ? "Read" : "Write")
                .toList();
        if (!lacking.isEmpty()) {
            report.fault(plan, "Ninefold lacks " + String.join(" and ", lacking) + " on the topic " + plan.name());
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
                refusals.put(plan.topic(), new Refusal(reason, now.plus(plan.isPublic() ? LATER : SOON)));
            }
            Refusal refusal = refusals.get(plan.topic());
            if (refusal == null) {
                made.add(plan);
            } else {
                report.fault(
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
                throw new UnavailableException(null);
            }
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }
}
