package dev.ninefold.messaging.kafka;

/** The consumer groups that gateways join. {@link KafkaNames} gives their full names. Workers join none. */
public enum ConsumerGroup {
    /** The member that is given the journal's partition is the dispatcher. */
    DISPATCHER("dispatcher"),

    /** Its members share the partitions of the requests topic. */
    REQUESTS("requests");

    final String suffix;

    ConsumerGroup(String suffix) {
        this.suffix = suffix;
    }
}
