package dev.ninefold.gateway.limits;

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

    private static final long serialVersionUID = 1;

    private final int status;

    public Problem(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
    }

    public int status() {
        return status;
    }
}
