package dev.ninefold.messaging.setup;

import dev.ninefold.messaging.kafka.Topic;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.config.TopicConfig;

/** Compares the existing topics with the plan, corrects what it is allowed to, and reports the rest. */
final class TopicAuditor {
    /** After Kafka refuses to show or to correct a topic's settings, it is not asked again for this long. */
    private static final Duration AFTER_REFUSAL = Duration.ofMinutes(5);

    private final TopicAdmin topics;
    private final TopicSettings settings;
    private final Map<String, Instant> hiddenUntil = new HashMap<>();
    private final Map<Topic, Instant> unsafeUntil = new HashMap<>();

    /**
     * Each topic is corrected only once, so that gateways with different settings do not keep undoing each other's
     * changes.
     */
    private final Set<Topic> aligned = EnumSet.noneOf(Topic.class);

    TopicAuditor(TopicAdmin topics, TopicSettings settings) {
        this.topics = topics;
        this.settings = settings;
    }

    void check(List<PlannedTopic> plans, TopicReport report) {
        Instant now = Instant.now();
        hiddenUntil.values().removeIf(now::isAfter);
        unsafeUntil.values().removeIf(now::isAfter);
        List<PlannedTopic> usable =
                plans.stream().filter(plan -> report.isUsable(plan.topic())).toList();
        Map<String, Map<String, String>> shown = topics.settings(usable.stream()
                .map(PlannedTopic::name)
                .filter(name -> !hiddenUntil.containsKey(name))
                .toList());
        for (PlannedTopic plan : usable) {
            TopicDescription found = report.description(plan.topic()).orElseThrow();
            boolean mayChange = settings.align() && !plan.isPublic();
            boolean align = mayChange && !aligned.contains(plan.topic());
            checkPartitions(plan, found.partitions().size(), align, report);
            int replicas = found.partitions().stream()
                    .mapToInt(partition -> partition.replicas().size())
                    .min()
                    .orElse(plan.replicas());
            if (replicas < plan.replicas()) {
                report.addRisk(plan, plan.replicas() + " replicas", TopicRisk.COPIES);
            }
            Map<String, String> actual = shown.get(plan.name());
            if (actual == null) {
                hiddenUntil.putIfAbsent(plan.name(), now.plus(AFTER_REFUSAL));
                report.addRisk(plan, "the right DescribeConfigs", TopicRisk.CHECK);
            } else {
                boolean retry = mayChange
                        && plan.faultOfSettings(actual).isPresent()
                        && unsafeUntil.putIfAbsent(plan.topic(), now.plus(AFTER_REFUSAL)) == null;
                // min.insync.replicas must fit the replicas that the topic has, not those that it should have.
                checkSettings(TopicPlan.of(plan.topic(), settings, replicas), actual, align || retry, report);
                checkInSync(plan, found, actual, report);
            }
            aligned.add(plan.topic());
        }
    }

    private void checkPartitions(PlannedTopic plan, int actual, boolean align, TopicReport report) {
        if (actual < plan.partitions()
                && settings.align()
                && (!align
                        || topics.addPartitions(plan.name(), plan.partitions()).isPresent())) {
            report.addRisk(plan, plan.partitions() + " partitions", TopicRisk.PARTITIONS);
        }
    }

    /** A new topic may have replicas on brokers that are down, and takes no writes until enough of them return. */
    private static void checkInSync(
            PlannedTopic plan, TopicDescription found, Map<String, String> actual, TopicReport report) {
        int floor = Integer.parseInt(actual.getOrDefault(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG, "1"));
        if (floor > 1
                && found.partitions().stream()
                        .anyMatch(partition -> partition.isr().size() < floor)) {
            report.addRisk(plan, floor + " replicas in sync", TopicRisk.WRITES);
        }
    }

    /** Settings are changed one at a time, since Kafka refuses a whole request if it refuses one setting in it. */
    private void checkSettings(PlannedTopic plan, Map<String, String> shown, boolean align, TopicReport report) {
        Map<String, String> actual = new HashMap<>(shown);
        for (PlannedSetting setting : plan.settings()) {
            if (setting.isMetBy(actual) || !setting.isSafeWith(actual)) {
                continue;
            }
            if (align
                    && topics.set(plan.name(), setting.name(), setting.value()).isEmpty()) {
                actual.put(setting.name(), setting.value());
            } else {
                report.addRisk(plan, setting.toString(), setting.risk());
            }
        }
        plan.faultOfSettings(actual).ifPresent(fault -> report.addFault(plan, fault));
    }
}
