package dev.ninefold.messaging.kafka;

import dev.ninefold.jobs.Service;

/** The names of the topics. Where workers consume a topic, their group has the topic's name. */
public final class Topics {
    /** Seals, receipts, cancellations and failures. It has one partition, so all gateways see one order. */
    public static final String JOURNAL = "ninefold.journal";

    public static final String RESULTS = "ninefold.results";
    public static final String ANSWERS = "ninefold.answers";

    /** Jobs to drop. Workers follow this, so that they need not read every receipt. */
    public static final String STOPS = "ninefold.stops";

    public static final String DEAD_LETTERS = "ninefold.dead-letters";

    /** The bulk topics of each service. Workers share their time between lanes, so this many jobs advance at once. */
    public static final int LANES = 4;

    private Topics() {}

    public static String quick(Service service) {
        return "ninefold." + service + ".quick";
    }

    /** The topic of a lane, counted from 0. */
    public static String bulk(Service service, int lane) {
        return "ninefold." + service + ".bulk-" + (lane + 1);
    }
}
