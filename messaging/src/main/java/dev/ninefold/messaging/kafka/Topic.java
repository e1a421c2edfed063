package dev.ninefold.messaging.kafka;

/** The topics of one installation. {@link KafkaNames} gives their full names. */
public enum Topic {
    /** The facts about every job. It has one partition, so all gateways see them in the same order. */
    JOURNAL("jobs"),

    /** Inputs, results and their indexes. */
    DATA("data"),

    /** Instructions to workers, each in the partition that its worker reads. */
    TICKETS("tickets"),

    /** The outcomes of tickets. */
    RECEIPTS("receipts"),

    /** The latest report of each worker. */
    WORKERS("workers"),

    /** The answers to small requests. */
    ANSWERS("answers"),

    /** Chunks that cannot be read or that keep failing, for an operator to examine. */
    DEAD_LETTERS("dead-letters"),

    /** Public: other programs write JSON here. */
    REQUESTS("requests"),

    /** Public: the results of those requests. */
    REPLIES("replies"),

    /** Public: an event for each job that ends. */
    EVENTS("events");

    final String suffix;

    Topic(String suffix) {
        this.suffix = suffix;
    }
}
