package dev.ninefold.messaging.setup;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;

/**
 * Finds the version of a planned topic that keeps the most settings and that the broker will create. A broker's policy
 * may forbid some settings and demand others, and its refusal is free text, so the only way to learn is by trial.
 */
final class TopicPolicyProbe {
    private TopicPolicyProbe() {}

    /**
     * Empty if the broker allows no usable version. With {@code anyReplicas}, the broker's default replication factor
     * is tried if it refuses the planned one.
     */
    static Optional<NewTopic> find(PlannedTopic plan, boolean anyReplicas, Predicate<NewTopic> allows) {
        Optional<Short> planned = Optional.of((short) plan.replicas());
        Optional<NewTopic> found = find(plan, planned, plan.settings(), allows);
        if (found.isPresent() || !anyReplicas) {
            return found;
        }
        // A min.insync.replicas above the broker's replication factor would stop every write.
        List<PlannedSetting> noFloor = plan.settings().stream()
                .filter(setting -> !setting.name().equals(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG))
                .toList();
        return find(plan, Optional.empty(), noFloor, allows);
    }

    private static Optional<NewTopic> find(
            PlannedTopic plan, Optional<Short> replicas, List<PlannedSetting> wanted, Predicate<NewTopic> allows) {
        Predicate<Map<String, String>> allowed = configs -> allows.test(topic(plan, replicas, configs));
        for (Map<String, String> essential : plan.requiredSettings()) {
            for (Map<String, String> start : startingSets(essential, wanted)) {
                if (allowed.test(start)) {
                    Map<String, String> configs = start;
                    for (PlannedSetting setting : wanted) {
                        Map<String, String> more = with(configs, setting);
                        configs = more.equals(configs) || !allowed.test(more) ? configs : more;
                    }
                    return Optional.of(topic(plan, replicas, configs));
                }
            }
        }
        return Optional.empty();
    }

    /** The topic with every planned setting. */
    static NewTopic asPlanned(PlannedTopic plan) {
        Map<String, String> configs = Map.of();
        for (PlannedSetting setting : plan.settings()) {
            configs = with(configs, setting);
        }
        return topic(plan, Optional.of((short) plan.replicas()), configs);
    }

    /** The topic with only its required settings. */
    static NewTopic minimal(PlannedTopic plan) {
        return topic(
                plan,
                Optional.of((short) plan.replicas()),
                plan.requiredSettings().getFirst());
    }

    /** The required settings alone, and then with every one or two of the others, which a policy might demand. */
    private static List<Map<String, String>> startingSets(Map<String, String> essential, List<PlannedSetting> wanted) {
        List<Map<String, String>> starts = new ArrayList<>(List.of(essential));
        wanted.forEach(setting -> starts.add(with(essential, setting)));
        wanted.forEach(first -> wanted.forEach(second -> starts.add(with(with(essential, first), second))));
        return starts.stream().distinct().toList();
    }

    private static Map<String, String> with(Map<String, String> configs, PlannedSetting setting) {
        Map<String, String> more = new HashMap<>(configs);
        if (setting.isSafeWith(configs)) {
            more.put(setting.name(), setting.value());
        }
        return more;
    }

    private static NewTopic topic(PlannedTopic plan, Optional<Short> replicas, Map<String, String> configs) {
        return new NewTopic(plan.name(), Optional.of(plan.partitions()), replicas).configs(configs);
    }
}
