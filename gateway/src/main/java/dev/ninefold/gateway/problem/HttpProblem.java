package dev.ninefold.gateway.problem;

import dev.ninefold.jobs.option.OptionException;
import dev.ninefold.messaging.kafka.KafkaUnavailableException;
import dev.ninefold.messaging.store.DataGoneException;
import dev.ninefold.messaging.wire.WireException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jboss.logging.Logger;

/**
 * The refusal of a request, with an HTTP status. The message is the {@code detail} of the reply, a sentence for the
 * user. The replies topic reports refusals in the same form.
 */
public final class HttpProblem extends RuntimeException {
    public static final int BAD_REQUEST = 400;
    public static final int UNAUTHORIZED = 401;
    public static final int FORBIDDEN = 403;
    public static final int NOT_FOUND = 404;
    public static final int METHOD_NOT_ALLOWED = 405;
    public static final int NOT_ACCEPTABLE = 406;
    public static final int CONFLICT = 409;
    public static final int GONE = 410;
    public static final int TOO_LARGE = 413;
    public static final int UNSUPPORTED_MEDIA_TYPE = 415;
    public static final int UNPROCESSABLE = 422;
    public static final int TOO_MANY_REQUESTS = 429;
    public static final int INTERNAL_ERROR = 500;
    public static final int UNAVAILABLE = 503;
    public static final int VERSION_NOT_SUPPORTED = 505;

    private static final int MAX_DETAIL = 2000;
    private static final long serialVersionUID = 1;

    private final int status;

    public HttpProblem(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
    }

    public static HttpProblem jobErased(String id) {
        return new HttpProblem(GONE, "job " + id + " has been erased");
    }

    /** What a user is told of a failure. One that is the gateway's own fault is logged here. */
    public static HttpProblem of(Throwable failure) {
        String message = String.valueOf(failure.getMessage());
        return switch (failure) {
            case HttpProblem problem -> problem;
            case UncheckedIOException wrapper -> of(Objects.requireNonNull(wrapper.getCause()));
            case OptionException _ -> new HttpProblem(BAD_REQUEST, message);
            case KafkaUnavailableException _ -> new HttpProblem(UNAVAILABLE, message);
            case DataGoneException _ -> new HttpProblem(GONE, message);
            case WireException _ -> new HttpProblem(INTERNAL_ERROR, "the stored results hold " + message);
            // What is left is input that cannot be read, or a format that cannot show these results.
            case IOException _ -> new HttpProblem(UNPROCESSABLE, message);
            default -> {
                Logger.getLogger(HttpProblem.class).error("A request failed", failure);
                yield new HttpProblem(INTERNAL_ERROR, "the gateway failed; its log has the cause");
            }
        };
    }

    /** This problem with a detail of bounded length, since it may quote what the user sent. */
    public HttpProblem shortened() {
        String detail = String.valueOf(getMessage());
        return detail.length() <= MAX_DETAIL
                ? this
                : new HttpProblem(status, detail.substring(0, detail.offsetByCodePoints(0, MAX_DETAIL / 2)) + "...");
    }

    public int status() {
        return status;
    }
}
