package dev.ninefold.messaging.connection;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.common.errors.GroupAuthorizationException;

/** Learns whether this process is shut out of a consumer group. A reader that is would only try again in silence. */
final class GroupPermissionCheck {
    private final Admin admin;
    private final String group;
    private final AtomicBoolean refreshing = new AtomicBoolean();
    private volatile boolean denied;

    GroupPermissionCheck(Admin admin, String group) {
        this.admin = admin;
        this.group = group;
    }

    /** Does not wait, since a group's coordinator may be slow to come while all else works. */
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

    /** What the latest answer was, if it was a denial. */
    Optional<String> denial() {
        return denied ? Optional.of("Ninefold lacks Read on the group " + group) : Optional.empty();
    }
}
