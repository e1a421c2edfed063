package dev.ninefold.messaging.setup;

import dev.ninefold.messaging.kafka.Topic;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.Node;

/** The result of one check of the topics: which are usable, why the others are not, and what the usable ones lack. */
public final class TopicReport {
    public static final String UNUSABLE = "Kafka cannot be used: ";
    public static final String NOT_SERVED = "a public topic is not served: ";

    private final Map<Topic, TopicDescription> described = new EnumMap<>(Topic.class);
    private final Map<Topic, String> privateFaults = new EnumMap<>(Topic.class);
    private final Map<Topic, String> publicFaults = new EnumMap<>(Topic.class);

    /** For each risk: what is lacking, and the names of the topics that lack it. */
    private final Map<TopicRisk, Map<String, Set<String>>> risks = new EnumMap<>(TopicRisk.class);

    void addTopic(Topic topic, TopicDescription description) {
        described.put(topic, description);
    }

    /** Records that a topic cannot be used. Only its first fault is reported. */
    void addFault(PlannedTopic plan, String reason) {
        (plan.isPublic() ? publicFaults : privateFaults).putIfAbsent(plan.topic(), reason);
    }

    /**
     * Records what a topic lacks. For a public topic only risks to records count, since its disk use is up to the
     * operator.
     */
    void addRisk(PlannedTopic plan, String lacking, TopicRisk risk) {
        if (!plan.isPublic() || risk.risksRecords()) {
            risks.computeIfAbsent(risk, _ -> new TreeMap<>())
                    .computeIfAbsent(lacking, _ -> new TreeSet<>())
                    .add(plan.name());
        }
    }

    public boolean isUsable(Topic topic) {
        return described.containsKey(topic) && !privateFaults.containsKey(topic) && !publicFaults.containsKey(topic);
    }

    public Optional<TopicDescription> description(Topic topic) {
        return Optional.ofNullable(described.get(topic));
    }

    /** The live brokers that take the writes to these topics. */
    public Collection<Node> brokers() {
        Map<Integer, Node> brokers = new HashMap<>();
        described.values().stream()
                .flatMap(topic -> topic.partitions().stream())
                .flatMap(partition -> partition.isr().stream())
                .filter(node -> !node.isEmpty())
                .forEach(node -> brokers.put(node.id(), node));
        return brokers.values();
    }

    /** Why no work can be done; empty if every private topic is usable. */
    public Optional<String> unavailableReason() {
        return privateFaults.isEmpty()
                ? Optional.empty()
                : Optional.of(UNUSABLE + String.join("; ", privateFaults.values()));
    }

    /** A line for each unusable public topic, and one for each kind of risk. */
    public List<String> warnings() {
        return Stream.concat(
                        publicFaults.values().stream().map(reason -> NOT_SERVED + reason),
                        risks.entrySet().stream().map(risk -> risk.getKey().consequence + ": " + list(risk.getValue())))
                .toList();
    }

    private static String list(Map<String, Set<String>> topicsByLack) {
        return String.join(
                "; ",
                topicsByLack.entrySet().stream()
                        .map(lack -> String.join(", ", lack.getValue()) + " without " + lack.getKey())
                        .toList());
    }
}
