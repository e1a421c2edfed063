package dev.ninefold.messaging.kafka;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.errors.GroupAuthorizationException;

/** Learns whether this process is shut out of a consumer group. A reader that is would only try again in silence. */
final class GroupRight {
    private final Admin admin;
    private final String group;
    private final AtomicBoolean asking = new AtomicBoolean();
    private volatile boolean denied;

    GroupRight(Admin admin, String group) {
        this.admin = admin;
        this.group = group;
    }

    /** Does not wait, since a group's coordinator may be slow to come while all else works. */
    @SuppressWarnings("FutureReturnValueIgnored") // The outcome is kept in a field.
    void ask() {
        if (!asking.getAndSet(true)) {
            admin.listConsumerGroupOffsets(group).all().whenComplete((_, failure) -> {
                if (failure == null || isDenial(failure)) {
                    denied = failure != null;
                }
                asking.set(false);
            });
        }
    }

    private static boolean isDenial(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure instanceof GroupAuthorizationException || (cause != null && isDenial(cause));
    }

    /** What the latest answer was, if it was a denial. */
    Optional<String> denial() {
        return denied ? Optional.of("Ninefold lacks Read on the group " + group) : Optional.empty();
    }
}
