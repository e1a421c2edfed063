package dev.ninefold.messaging.connection;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.errors.GroupAuthorizationException;

/** Checks whether Kafka denies this process a consumer group. A consumer that is denied only retries, with no error. */
final class GroupPermissionCheck {
    private final Admin admin;
    private final String group;
    private final AtomicBoolean refreshing = new AtomicBoolean();
    private volatile boolean denied;

    GroupPermissionCheck(Admin admin, String group) {
        this.admin = admin;
        this.group = group;
    }

    /** Starts a check without waiting for it, since a group's coordinator may be slow to start while all else works. */
    @SuppressWarnings("FutureReturnValueIgnored") // The outcome is kept in a field.
    void refresh() {
        if (!refreshing.getAndSet(true)) {
            admin.listConsumerGroupOffsets(group).all().whenComplete((_, failure) -> {
                if (failure == null || isDenial(failure)) {
                    denied = failure != null;
                }
                refreshing.set(false);
            });
        }
    }

    private static boolean isDenial(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure instanceof GroupAuthorizationException || (cause != null && isDenial(cause));
    }

    /** The message for the operator if the latest check was denied; otherwise empty. */
    Optional<String> denial() {
        return denied ? Optional.of("Ninefold lacks Read on the group " + group) : Optional.empty();
    }
}
