package dev.ninefold.messaging.kafka;

/** The names of the topics. */
public final class Topics {
    /** The facts of every job. It has one partition, so all gateways see one order. */
    public static final String JOURNAL = "ninefold.jobs";

    /** Inputs, results and their indexes. */
    public static final String DATA = "ninefold.data";

    /** Instructions, each in the partition that its worker reads. */
    public static final String TICKETS = "ninefold.tickets";

    public static final String RECEIPTS = "ninefold.receipts";

    /** The latest report of each worker. */
    public static final String WORKERS = "ninefold.workers";

    public static final String ANSWERS = "ninefold.answers";
    public static final String DEAD_LETTERS = "ninefold.dead-letters";

    private Topics() {}
}
