package dev.ninefold.gateway.limits;

import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.messaging.kafka.UnavailableException;
import dev.ninefold.messaging.store.DataGoneException;
import dev.ninefold.messaging.wire.WireException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jboss.logging.Logger;

/** A request that is refused. The message is the {@code detail} of the reply, a sentence for the user. */
public final class Problem extends RuntimeException {
    public static final int BAD_REQUEST = 400;
    public static final int UNAUTHORIZED = 401;
    public static final int FORBIDDEN = 403;
    public static final int NOT_FOUND = 404;
    public static final int METHOD_NOT_ALLOWED = 405;
    public static final int NOT_ACCEPTABLE = 406;
    public static final int CONFLICT = 409;
    public static final int GONE = 410;
    public static final int TOO_LARGE = 413;
    public static final int UNSUPPORTED = 415;
    public static final int UNPROCESSABLE = 422;
    public static final int TOO_MANY = 429;
    public static final int FAULT = 500;
    public static final int UNAVAILABLE = 503;
    public static final int OLD_PROTOCOL = 505;

    private static final int MAX_DETAIL = 2000;
    private static final long serialVersionUID = 1;

    private final int status;

    public Problem(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
    }

    public static Problem jobErased(String id) {
        return new Problem(GONE, "job " + id + " has been erased");
    }

    /** What a user is told of a failure. One that is the gateway's own fault is logged here. */
    public static Problem of(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        return switch (failure) {
            case Problem problem -> problem;
            case UncheckedIOException wrapper -> of(Objects.requireNonNull(wrapper.getCause()));
            case OptionException _ -> new Problem(BAD_REQUEST, message);
            case UnavailableException _ -> new Problem(UNAVAILABLE, message);
            case DataGoneException _ -> new Problem(GONE, message);
            case WireException _ -> new Problem(FAULT, "the stored results hold " + message);
            // What is left is input that cannot be read, or a format that cannot show these results.
            case IOException _ -> new Problem(UNPROCESSABLE, message);
            default -> {
                Logger.getLogger(Problem.class).error("A request failed", failure);
                yield new Problem(FAULT, "the gateway failed; its log has the cause");
            }
        };
    }

    /** This problem with a detail of bounded length, since it may quote what the user sent. */
    public Problem shortened() {
        String detail = String.valueOf(getMessage());
        return detail.length() <= MAX_DETAIL
                ? this
                : new Problem(status, detail.substring(0, detail.offsetByCodePoints(0, MAX_DETAIL / 2)) + "...");
    }

    public int status() {
        return status;
    }
}
