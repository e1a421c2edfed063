package dev.ninefold.messaging.kafka;

/** The topics of one installation. {@link KafkaNames} gives their full names. */
public enum Topic {
    /** The facts of every job. It has one partition, so all gateways see one order. */
    JOURNAL("jobs"),

    /** Inputs, results and their indexes. */
    DATA("data"),

    /** Instructions, each in the partition that its worker reads. */
    TICKETS("tickets"),

    RECEIPTS("receipts"),

    /** The latest report of each worker. */
    WORKERS("workers"),

    ANSWERS("answers"),
    DEAD_LETTERS("dead-letters"),

    /** Public: other programs write JSON here. */
    REQUESTS("requests"),

    /** Public: the results of those requests. */
    REPLIES("replies"),

    /** Public: each job, when it ends. */
    EVENTS("events");

    final String suffix;

    Topic(String suffix) {
        this.suffix = suffix;
    }
}
