package dev.ninefold.gateway.problem;

import io.netty.handler.codec.http.HttpResponseStatus;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** A refusal as RFC 9457 lays it down. */
@Schema(name = "Problem", description = "What is wrong (RFC 9457).")
public record ProblemDocument(
        String type,
        String title,
        int status,
        @Schema(description = "A sentence for the user.") String detail) {
    public static final String MEDIA_TYPE = "application/problem+json";

    public static ProblemDocument of(HttpProblem problem) {
        return new ProblemDocument(
                "about:blank",
                HttpResponseStatus.valueOf(problem.status()).reasonPhrase(),
                problem.status(),
                String.valueOf(problem.getMessage()));
    }
}
