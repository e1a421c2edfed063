package dev.ninefold.messaging.kafka;

/** The full names of topics and groups. Installations that share a Kafka cluster keep apart by their prefixes. */
public record KafkaNames(String prefix) {
    public static final KafkaNames DEFAULT = new KafkaNames("ninefold");

    public KafkaNames {
        if (!prefix.matches("[A-Za-z0-9._-]{1,200}")) {
            throw new IllegalArgumentException(
                    "NINEFOLD_TOPICS_PREFIX may have up to 200 letters, digits, dots, dashes and underscores");
        }
    }

    public String of(Topic topic) {
        return of(topic.suffix);
    }

    public String of(ConsumerGroup group) {
        return of(group.suffix);
    }

    /** The name of a topic that {@link Topic} does not list, such as one of an earlier release. */
    public String of(String suffix) {
        return prefix + "." + suffix;
    }
}
