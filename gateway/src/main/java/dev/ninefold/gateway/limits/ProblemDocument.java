package dev.ninefold.gateway.limits;

import io.netty.handler.codec.http.HttpResponseStatus;

/** A refusal as RFC 9457 lays it down. */
public record ProblemDocument(String type, String title, int status, String detail) {
    public static final String MEDIA_TYPE = "application/problem+json";

    public static ProblemDocument of(Problem problem) {
        return new ProblemDocument(
                "about:blank",
                HttpResponseStatus.valueOf(problem.status()).reasonPhrase(),
                problem.status(),
                String.valueOf(problem.getMessage()));
    }
}
