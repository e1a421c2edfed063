package dev.ninefold.messaging.kafka;

import org.jspecify.annotations.Nullable;

/** Kafka did not answer. The same call may work later. */
public final class UnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public UnavailableException(@Nullable Throwable cause) {
        super("Kafka is not available", cause);
    }
}
