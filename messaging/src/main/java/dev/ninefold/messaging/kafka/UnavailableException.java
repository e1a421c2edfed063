package dev.ninefold.messaging.kafka;

import org.jspecify.annotations.Nullable;

/** Kafka did not answer, or has no room. The same call may work later. */
public final class UnavailableException extends RuntimeException {
    public static final String NO_ANSWER = "Kafka is not available";

    private static final long serialVersionUID = 1;

    public UnavailableException(@Nullable Throwable cause) {
        this(NO_ANSWER, cause);
    }

    public UnavailableException(String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }
}
