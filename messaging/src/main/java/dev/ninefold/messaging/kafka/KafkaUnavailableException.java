package dev.ninefold.messaging.kafka;

import org.apache.kafka.common.errors.AuthenticationException;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.InvalidConfigurationException;
import org.apache.kafka.common.errors.InvalidPartitionsException;
import org.apache.kafka.common.errors.InvalidRequestException;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.jspecify.annotations.Nullable;

/** Kafka did not answer, refused, or has no room. The same call may work later. */
public final class KafkaUnavailableException extends RuntimeException {
    public static final String NO_ANSWER = "Kafka is not available";

    private static final long serialVersionUID = 1;

    /** The message names the cause if an operator must fix it: a failed login or a missing permission. */
    public KafkaUnavailableException(@Nullable Throwable cause) {
        this(reasonFor(cause), cause);
    }

    public KafkaUnavailableException(String reason, @Nullable Throwable cause) {
        super(reason, cause);
    }

    private static String reasonFor(@Nullable Throwable failure) {
        return switch (failure) {
            case null -> NO_ANSWER;
            case AuthenticationException _ -> "Ninefold cannot log in to Kafka: " + failure.getMessage();
            case AuthorizationException _ -> "Kafka denies Ninefold a right: " + failure.getMessage();
            default -> reasonFor(failure.getCause());
        };
    }

    public String reason() {
        return String.valueOf(getMessage());
    }

    /** Whether Kafka refused this call because of a permission, a policy or a limit, so that retrying is useless. */
    public boolean isRefusal() {
        return switch (getCause()) {
            case AuthenticationException _ -> false;
            // InvalidConfigurationException also covers a missing permission, too few brokers and an unsupported call.
            case InvalidConfigurationException _,
                    PolicyViolationException _,
                    InvalidRequestException _,
                    InvalidPartitionsException _ -> true;
            case null, default -> false;
        };
    }

    /** Kafka's message for a refusal. If this is any other failure, it is rethrown. */
    public String refusal() {
        Throwable cause = getCause();
        if (cause == null || !isRefusal()) {
            throw this;
        }
        return String.valueOf(cause.getMessage());
    }
}
