package dev.ninefold.messaging.setup;

import static dev.ninefold.messaging.kafka.Topic.ANSWERS;
import static dev.ninefold.messaging.kafka.Topic.DATA;
import static dev.ninefold.messaging.kafka.Topic.DEAD_LETTERS;
import static dev.ninefold.messaging.kafka.Topic.EVENTS;
import static dev.ninefold.messaging.kafka.Topic.JOURNAL;
import static dev.ninefold.messaging.kafka.Topic.RECEIPTS;
import static dev.ninefold.messaging.kafka.Topic.REPLIES;
import static dev.ninefold.messaging.kafka.Topic.REQUESTS;
import static dev.ninefold.messaging.kafka.Topic.TICKETS;
import static dev.ninefold.messaging.kafka.Topic.WORKERS;

import dev.ninefold.messaging.kafka.Topic;
import java.util.EnumSet;
import java.util.Set;
import org.apache.kafka.common.acl.AclOperation;

/** The kind of a process, which decides the topics that it reads and writes. */
public enum ProcessRole {
    GATEWAY,
    WORKER;

    private Set<Topic> reads() {
        return this == GATEWAY ? Set.of(JOURNAL, DATA, RECEIPTS, WORKERS, ANSWERS, REQUESTS) : Set.of(DATA, TICKETS);
    }

    private Set<Topic> writes() {
        return this == GATEWAY
                ? Set.of(JOURNAL, DATA, TICKETS, WORKERS, REPLIES, EVENTS)
                : Set.of(DATA, RECEIPTS, WORKERS, ANSWERS, DEAD_LETTERS);
    }

    /** The permissions on a topic that a process with these roles needs. */
    static Set<AclOperation> rights(Set<ProcessRole> roles, Topic topic) {
        Set<AclOperation> rights = EnumSet.noneOf(AclOperation.class);
        for (ProcessRole role : roles) {
            if (role.reads().contains(topic)) {
                rights.add(AclOperation.READ);
            }
            if (role.writes().contains(topic)) {
                rights.add(AclOperation.WRITE);
            }
        }
        return rights;
    }
}
